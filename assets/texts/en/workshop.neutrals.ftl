workshop-field-behaviour = Behaviour
workshop-field-reach = Reach, in cm
workshop-field-when_touched = Once touched
workshop-field-route = Route
