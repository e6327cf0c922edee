"""Making house rules and armies by mouse. All of it is saved as files that a person can edit."""
