"""Motor policies: what they are given, how their actions reach the arm, and how they are recorded."""
