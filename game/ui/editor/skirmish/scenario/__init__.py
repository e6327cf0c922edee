"""The side of the editor that has a scenario's file: objectives, reserves, neutrals, rules and armies."""
