"""What all screens share. A screen answers messages and gives scenes, and needs no widget."""
