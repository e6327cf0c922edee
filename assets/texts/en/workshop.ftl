workshop-open = Workshop
workshop-heading = House rules of { $game }
workshop-my-rules = My house rules
workshop-rules-name = What these house rules are called.
workshop-file-status =
    { $has_file ->
        [yes] **{ $file }**
       *[no] No file
    }{ $unsaved ->
        [yes] {" "}· changes not saved
       *[no] {""}
    }
workshop-pick = Choose rules…
workshop-example = Example
workshop-play = Play
workshop-to-lab = Lab
workshop-save-title = Save the house rules as
workshop-saved = Saved as **{ $file }**. Edit that file, and the window follows.
workshop-goes-to = File: **{ $file }**
workshop-save-and-play = Save and play
workshop-dealt-cards = This deal was picked so that { $who } holds **{ $name }** from the start.
workshop-dealt-tiles = This deal was picked so that **{ $name }** is among the face-down tiles nearest to { $who }.
workshop-dealt-abilities = For this game, abilities are on, and { $who } has the character whose ability is **{ $name }**.
workshop-dealt-spells = For this game, { $who } has an army that can cast **{ $name }**.
workshop-discard-question = Drop your changes?
workshop-discard-help = They have not been saved.
workshop-discard = Drop them
workshop-delete = Delete
workshop-delete-question = Delete it?
workshop-delete-help = **{ $name }** will be taken out of these house rules.
workshop-deleted = You deleted **{ $name }**.
workshop-put-back = Put it back
workshop-mend-file = The file cannot be read. Mend it in a text editor, or choose other rules.

workshop-tab-options = Options
workshop-tab-cards = Cards
workshop-tab-tiles = Tiles
workshop-tab-abilities = Abilities
workshop-tab-spells = Spells
workshop-tab-rules = Rules
workshop-tab-changes = Changes ({ $count })
workshop-no-changes = Nothing differs from the usual game.
workshop-default = default: { $value }
workshop-restore = Back to the default
workshop-per-seat = Choose it beside each seat in the menu.
workshop-about-cards = Fill in a blank card, and it is shuffled into the deck.
workshop-about-tiles = Invent a tile, and it is dealt face down with the others.
workshop-about-abilities = A new ability takes the place of its character’s own.
workshop-about-spells = Every unit that casts spells, or miracles, learns a new one.
workshop-about-rules = When something happens to a player, and the counts agree, effects follow.
workshop-from-the-box = From the box
workshop-new-cards = New card
workshop-new-tiles = New tile
workshop-new-abilities = New ability
workshop-new-spells = New spell
workshop-new-rules = New rule
workshop-title-cards = Card workshop
workshop-title-tiles = Tile workshop
workshop-title-abilities = Ability workshop
workshop-title-spells = Spell workshop
workshop-title-rules = Rule workshop

workshop-no-preview = What you make will show here.
workshop-nameless-rule = House rule
workshop-replaces = With this name, it replaces the one from the box.
workshop-needs-character = Choose the character who has this ability.
workshop-needs-effect = Add an effect, so that the rule does something.
workshop-tile-use =
    { $when ->
        [at_once] It acts as it is turned up.
       *[held] Keep it, and play it before a move.
    }
workshop-spell-use =
    { $kind ->
        [miracle] A miracle
       *[spell] A spell
    } on { $target ->
        [friend] a friend
       *[enemy] an enemy
    } within { $range } cm.
workshop-when = When
workshop-if = If
workshop-do = Effects, in order
workshop-add-condition = Add a condition
workshop-add-effect = Add an effect
workshop-add-face = Add a face to the die
workshop-remove-face = Remove this face
workshop-face = What happens on a { $face }
workshop-roll-help = A die picks one of several lists of effects.
workshop-how-many = How many
workshop-move-up = Do this earlier
workshop-remove = Remove
workshop-exit-L = Left
workshop-exit-S = Straight
workshop-exit-R = Right

workshop-field-label = Label
workshop-help-label = What players read.
workshop-field-name = Name in files
workshop-help-name = One word, for files and the notation. Left empty, it follows the label.
workshop-field-rule_name = Name
workshop-help-rule_name = The log shows it whenever the rule fires.
workshop-field-count = Copies
workshop-field-exits = Exits
workshop-help-exits = A card with exits is a path card. One with none is red.
workshop-field-played_by = Played by
workshop-field-when = Timing
workshop-field-character = Character
workshop-field-kind = Kind
workshop-field-target = Target
workshop-field-range = Range (cm)
workshop-field-dice = Dice
workshop-field-accuracy = Accuracy
workshop-field-difficulty = Difficulty
workshop-field-stat = to
workshop-field-avoid_tiles = avoids tiles
workshop-field-unit_name = Name
workshop-field-name_en = Name in English
workshop-field-name_fr = Name in French
workshop-field-role = Emblem
workshop-field-models = Models
workshop-field-cost = PA for each
workshop-field-base = Base (cm)
workshop-field-size = Size
workshop-field-move = Move (cm)
workshop-field-attack = Attack
workshop-field-strength = Strength
workshop-field-defence = Defence
workshop-field-resilience = Resilience
workshop-field-courage = Courage
workshop-field-health = Health
workshop-field-authority = Authority
workshop-field-power = Power
workshop-help-power = How many gems each model lets its unit carry.
workshop-field-fear = Fear
workshop-help-fear = The difficulty of the Courage test that it causes. At 0 it causes none.
workshop-field-scout = Scout
workshop-field-artillery = Artillery
workshop-field-weapon = Ranged weapon
workshop-field-weapon_range = Range (cm)
workshop-field-weapon_dice = Shots
workshop-field-weapon_accuracy = Accuracy
workshop-field-weapon_strength = Strength of a shot
workshop-field-casts = Casts

workshop-choice-none = none
workshop-choice-both = either player
workshop-choice-u = Mr. U
workshop-choice-monster = the Monster
workshop-choice-turn = on your turn
workshop-choice-head_start = also in the head start
workshop-choice-catch = also after a catch
workshop-choice-rescue = also as a rescue
workshop-choice-answer = only as an answer
workshop-choice-held = kept for later
workshop-choice-at_once = acts at once
workshop-choice-spell = spell
workshop-choice-miracle = miracle
workshop-choice-enemy = an enemy
workshop-choice-friend = a friend
workshop-choice-resilience = Resilience
workshop-choice-defence = Defence
workshop-choice-attack = Attack
workshop-choice-strength = Strength
workshop-choice-accuracy = Accuracy
workshop-choice-courage = Courage
workshop-choice-dice = Dice
workshop-choice-move = Move
workshop-choice-sword = sword
workshop-choice-shield = shield
workshop-choice-bow = bow
workshop-choice-scout = scout
workshop-choice-horse = horse
workshop-choice-claw = claw
workshop-choice-giant = giant
workshop-choice-cannon = cannon
workshop-choice-leader = leader
workshop-choice-priest = priest
workshop-choice-mage = mage

workshop-who-self =
    { $on_unit ->
        [yes] your unit
       *[no] you
    }
workshop-who-opponent = an opponent
workshop-who-opponents = every opponent
workshop-who-chosen = a player of your choice
workshop-who-both = both players
workshop-who-u = Mr. U
workshop-who-monster = the Monster
workshop-who-target = the target

workshop-effect-miss_turn = Miss a turn
workshop-effect-win = Win
workshop-effect-roll = Roll a die
workshop-effect-play_again = Play again
workshop-effect-may_discard = May discard
workshop-effect-discard = Discard
workshop-effect-discard_hand = Discard the hand
workshop-effect-draw = Draw
workshop-effect-step_back = Step back
workshop-effect-swap_roles = Swap roles
workshop-effect-swap_hands = Swap hands
workshop-effect-new_chase = New chase
workshop-effect-cancel = Cancel a card
workshop-effect-extra_step = Extra step
workshop-effect-extra_wall = Extra wall
workshop-effect-jump = Jump a wall
workshop-effect-to_terminus = To the Terminus
workshop-effect-remove_wall = Remove a wall
workshop-effect-take_tile = Take a tile
workshop-effect-swap_places = Swap places
workshop-effect-points = Victory points
workshop-effect-elixir = Elixir
workshop-effect-wound = Wound
workshop-effect-heal = Heal
workshop-effect-modify = Change a profile
workshop-effect-appear = Call up puppets
workshop-effect-drop_gems = Drop gems
workshop-effect-rout = Rout

workshop-build-army = Army builder
workshop-army-of = Army builder · { $seat }
workshop-my-army = My army
workshop-army-name = What this army is called.
workshop-army-needs-name = Give the army a name.
workshop-start-from = Start from…
workshop-blank-army = A blank army
workshop-pa = { $pa } PA
workshop-pa-range = { $rule }: { $low } to { $high }
workshop-pa-help = The cost of every model. An army can be played when it lies between the two marks.
workshop-unit-cost = { $models } × { $cost } = **{ $pa } PA**
workshop-add-unit = Add a unit
workshop-new-unit = New unit
workshop-copy-unit = A copy of this unit
workshop-profile = Profile of one model
workshop-powers = Weapons and powers
workshop-spells-help = With none picked, it knows all those of its kind.
