## La carte d’un scénario

editor-blank-skirmish = De l’herbe nue, pour vos propres objectifs.
editor-passed-armies-room = Chaque armée a la place de se déployer
