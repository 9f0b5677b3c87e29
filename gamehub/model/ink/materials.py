"""The size of the sheet, and the colours and widths that can be drawn with."""

SHEET_WIDTH = 4000
SHEET_HEIGHT = 3000

COLOURS = ("#22263A", "#7D8296", "#D8402B", "#F0A202", "#1E9160", "#2F62D9", "#C04C9B", "#8A5A33")
PAPER = "#FFFFFF"  # The eraser is a stroke of this colour.
ANY_COLOUR = "#8000FF"  # In the app's pictures, it stands for a colour of the drawer's choice.
WIDTHS = (26, 58, 120)
