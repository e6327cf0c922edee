ui-setting-lengths = Lengths
ui-setting-lengths-help = For miniatures, on screen and in print. Files stay in { "centimetres" }.
ui-lengths-cm = Centimetres
ui-lengths-inches = Inches
