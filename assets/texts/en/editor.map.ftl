## A scenario’s map

editor-blank-skirmish = Bare grass, for your own objectives.
editor-passed-armies-room = Every army has room to deploy
