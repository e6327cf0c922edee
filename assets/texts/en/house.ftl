## Choices

house-advice-choose = **{ $source }**: pick an option in the panel.
house-advice-may = **{ $source }**: answer yes or no in the panel.
house-ask-choose = Pick one.
house-ask-may = { $effects } **Do you want this?**
house-yes = Yes
house-no = No
house-keys-line = A **digit** picks an option; so do the **arrows** and **Enter**.

## Hints

house-suggest-pick = Option { $number }: { $option }
house-suggest-number = Option { $number }.
house-suggest-act = Use “{ $name }”.
house-suggest-act-with = Use “{ $name }” with { $unit }.

## The bar, the counters and the banners

house-not-now = It waits until a person is to play.
house-select-a-unit = Select one of your units first.
house-hindered = **Not now.** { $cause }
house-in-force = In force for { $who }.
house-counter = { $counter }: { $value }
house-owned = { $counter } · { $who }
house-for = { $source }, for { $who }
house-coming =
    **{ $turns ->
        [one] Next turn
       *[other] In { $turns } turns
    }**{ $named ->
        [yes] {" "}({ $unit })
       *[no] {""}
    }: { $effects }
house-coming-more = And { $count } more.
house-message = Message
house-reminder = { $source } (apply it by hand)

## The rules page

house-read-rule = Read the rule
house-kind-trigger = Rule
house-kind-standing = Standing rule
house-kind-action = Action
house-kind-reminder = Reminder
house-controls-list =
    U | Go to the next action of the house rules. Enter uses it.
    1 to 9 | Pick an option, when a house rule asks.

## The log

house-why-not = Why not?
house-why-not-help = Also say why a house rule did not fire: which condition failed, with its values.
house-log-acted = **{ $who }** uses “{ $name }”.
house-log-answered =
    { $accepts ->
        [yes] **{ $who }** says yes to “{ $source }”.
       *[no] **{ $who }** says no to “{ $source }”.
    }
house-log-picked = { $source }: **{ $who }** picks “{ $option }”.
house-log-picked-effects = { $source }: **{ $who }** picks “{ $effects }”
house-log-picked-number = { $source }: **{ $who }** picks option { $number }.
house-log-counter = { $counter } ({ $who }): **{ $value }** ({ $by }).
house-log-table-counter = { $counter }: **{ $value }** ({ $by }).
house-log-said = **{ $about }**: { $text }
house-log-delayed =
    { $source } will take effect for **{ $who }** { $turns ->
        [one] next turn
       *[other] in { $turns } turns
    }.
house-log-delay-ended = { $source } now takes effect for **{ $who }**.
