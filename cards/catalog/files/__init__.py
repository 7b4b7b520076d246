"""Files as people bring them. Each becomes text, whatever it was saved as, and tables are read from that."""
