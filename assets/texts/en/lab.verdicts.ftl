lab-verdict =
    { $fairness ->
        [fairer] The game is **fairer**.
        [less_fair] The game is **less fair**.
        [same] The game is **as fair as before**, to within { $margin } points.
       *[undecided] Fairness is **undecided**.
    } { $length ->
        [longer] Games are **longer**.
        [shorter] Games are **shorter**.
        [same] Games are **as long as before**, to within { $margin }%.
       *[undecided] Length is **undecided**.
    }
lab-its-rules = What it changes: { $text }
lab-same-rules = Its rules are those of the base.
lab-more-rules = Further changes: { $count }.
lab-signed =
    { $sign ->
        [plus] +
        [minus] −
       *[none] {""}
    }{ $size }
lab-share = “{ $metric }”, at { $figure }
lab-fairness-change = Distance from even: **{ $by } points** ({ $low } to { $high }). The most uneven share was { $before }. It is now { $now }.
lab-length-change = Length: **{ $by } turns** ({ $low } to { $high }), from { $before }.
lab-next = **Try next:** { $text }
lab-next-endings = get more games to end with a winner, since only those tell who has an edge.
lab-next-games =
    { $bots ->
        [yes] play more games. If the difference stays as it is, about { $games } for each variant would settle it.
       *[no] let bots play both versions. If the difference stays as it is, it takes about { $games } games of each to settle it.
    }
lab-next-table =
    play it with people: nobody has a clear edge under it.{ $length ->
        [longer] {" "}See whether they mind the longer game.
       *[other] {""}
    }
lab-next-value = **{ $setting }**. If the trend holds, that brings “{ $metric }” nearest to even.
lab-next-even-out =
    { $fairness ->
        [fairer] go a little further, to even out { $share }.
        [less_fair] weaken the change, or add one that evens out { $share }.
       *[other] another change, aimed at { $share }.
    }
lab-next-between = something between this and the base, since it overshoots: { $share }.
lab-settled = The run ended by itself after { $games } games for each variant, since it had its answer. Its verdicts allow for the looks taken on the way.
lab-capped = The run reached its most games, { $games } for each variant, before all was settled or known to within { $margin } points. It can be given more.
lab-too-few = **Too few games to tell.** Nothing is called clear on fewer than { $fewest }. { $counts }
lab-games-of = { $name } has { $games }.
lab-games-of-each =
    { $variants ->
        [one] This report has { $games }.
       *[other] Each variant has { $games }.
    }
lab-few = The least certain share, “{ $metric }”, rests on { $games } games and is only known to within { $points } points. A run of about { $needed } games would bring that to 5.
lab-tune-missed = **{ $key } = { $value }** comes nearest to the target of { $target } ({ $metric }), but fresh seeds do not confirm it: they give { $figure } ({ $interval }).
lab-tune-too_wide = **{ $key } = { $value }** comes nearest to the target of { $target } ({ $metric }), but { $games } games are too few to say that it meets it. On fresh seeds it gives { $figure } ({ $interval }).
lab-bad-until = --until needs a number of points from { $least } to { $most }, not "{ $text }".
lab-bad-resume = The games of a playtest cannot be kept in this file ({ $cause }). Give --resume a new name, or a file that it made.
lab-form-until = Stop
lab-form-until-help = A run can end by itself, once it has its verdicts or knows its figures this closely.
lab-until =
    { $points ->
        [0] After all the games
        [one] When known to 1 point
       *[other] When known to { $points } points
    }
lab-form-most-games = Most games
lab-workload-until = It ends once it knows. At most: { $workload }
lab-progress-until = { $done } games, of at most { $total }
lab-so-far = **{ $name }**, so far. { $text }
lab-more-games = More games
lab-more-games-count = { $count } more for each variant
lab-form-precision =
    { $points ->
        [one] A share of all of them, to within 1 point
       *[other] A share of all of them, to within { $points } points
    }
lab-at-most = { $text }, at most
lab-next-edge = play more games, to see whether an edge is left in { $share }.
lab-plays-alike =
    { $why ->
        [unused] Every game went just as in the base, so the change may never have come into play.
        [idle] Every game went just as in the base, though the change came into play.
       *[base] Every game went just as in the base.
    }
lab-next-into-play =
    { $why ->
        [unused] make the change come into play, with a bolder value, more copies or an easier condition.
        [idle] give the change a stronger effect, if it is meant to alter the game.
       *[base] something that differs from the base.
    }
lab-next-met = play it with people, since it meets the target.
lab-next-too_wide = play more games, to see whether it meets the target.
lab-answered = The run has its answer, on { $games } games for each variant. Its verdicts allow for the looks taken on the way.
lab-next-weaken = weaken **{ $name }**, unless it is meant to be the best thing to draw: nothing else measured as strong.
