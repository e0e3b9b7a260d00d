"""Models of what a picture shows: cutting the subject out, naming it, and making figures and mosaics."""
