"""Les Norms on the table. One unit of its board is the distance between two cells."""
