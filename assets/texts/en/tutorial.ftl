tutorial-learn = Learn it in 5 minutes
tutorial-count = Lesson { $number } of { $count }
tutorial-next = Next
tutorial-show-me = Do it for me
tutorial-well-done = Done
tutorial-play-on = Play!
tutorial-not-now = The rules allow that, but this lesson asks for something else. Follow the marks on the table.
tutorial-read-first = Read the lesson in the side panel first, then press its button.
tutorial-prompt-read = { $keys ->
        [yes] **Read the lesson** on the right, then press Enter.
       *[no] **Read the lesson** on the right, then press Next.
    }
