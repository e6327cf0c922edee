"""The playtest lab: batches of bot games, their statistics, and the report."""
