"""The table that every game is played on: camera, dragging, log, timeline, bots and saving."""
