from game.files.saves.folder import save_files, summaries


def saved_games():
    """Every save in the user's folder, newest first."""
    return list(summaries(save_files()))
