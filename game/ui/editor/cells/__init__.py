"""The benches of the games whose levels are painted cell by cell."""
