"""What a scenario is fought for, as the table explains it: the briefing, the score panel and the ending."""
