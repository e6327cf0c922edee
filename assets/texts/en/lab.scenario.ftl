lab-leave = Leaving by an exit
