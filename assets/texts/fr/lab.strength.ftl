lab-unit-cost = { $unit } ({ $pa } PA)
