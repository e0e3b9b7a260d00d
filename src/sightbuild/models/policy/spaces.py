"""The observation and action spaces, which policies, demonstrations and training share.

Positions are offsets from the waypoint in millimetres, and forces are in newtons. Both are in the tool's
frame: x is along the held block's length, y is along its width, and z is up.
"""

FPS = 5  # Observations and actions in each second of the arm's clock.
WRIST_PIXELS = 64  # The wrist picture is square.
OVERHEAD_PIXELS = 96

STATE = (
    "tip_x_mm",
    "tip_y_mm",
    "tip_z_mm",
    "force_x_n",
    "force_y_n",
    "force_z_n",
    "length_studs",  # Of the held block.
    "width_studs",
    "pitch_mm",  # From one stud to the next.
    "uncertainty_mm",  # How far the waypoint may be from the block's true place, along any axis.
    "attempt",  # How many presses of this block have already missed.
)
ACTION = ("target_x_mm", "target_y_mm", "target_z_mm")  # Where the tip is to head for.
