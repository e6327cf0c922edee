workshop-army-tab-units = Profile
workshop-army-tab-rules = Abilities
workshop-army-tab-spells = Spells
workshop-army-about-rules = Rules and actions for this army alone. To give one to some units, tag them in their profiles, and name the tag in the rule.
workshop-army-about-spells = Spells and miracles that only this army’s casters know.
