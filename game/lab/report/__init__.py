"""The report: one model, built from the results, which the window and the HTML file both show."""
