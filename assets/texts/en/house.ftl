
## Choices

house-advice-choose = **{ $source }**: pick an option in the panel.
house-advice-may = **{ $source }**: answer yes or no in the panel.
house-ask-choose = Pick one.
house-ask-may = { $effects } **Do you want this?**
house-yes = Yes
house-no = No

## Hints

house-suggest-pick = Option { $number }: { $option }
house-suggest-act = Use “{ $name }”.
house-suggest-act-with = Use “{ $name }” with { $unit }.
