## The names of things on the shipped battlefields

antigemme-place-west = west
antigemme-place-east = east
antigemme-place-shrine = shrine
antigemme-place-copse = copse
antigemme-place-tower = tower
antigemme-place-north_boulder = north boulder
antigemme-place-south_boulder = south boulder
antigemme-place-north_cistern = north cistern
antigemme-place-south_cistern = south cistern
antigemme-place-north_corner_wall = north corner wall
antigemme-place-south_corner_wall = south corner wall
antigemme-place-north_creek = north creek
antigemme-place-south_creek = south creek
antigemme-place-north_long_wall = north long wall
antigemme-place-south_long_wall = south long wall
antigemme-place-north_mere = north mere
antigemme-place-south_mere = south mere
antigemme-place-north_orchard = north orchard
antigemme-place-south_orchard = south orchard
antigemme-place-north_pond = north pond
antigemme-place-south_pond = south pond
antigemme-place-north_rock = north rock
antigemme-place-south_rock = south rock
antigemme-place-north_wood = north wood
antigemme-place-south_wood = south wood
