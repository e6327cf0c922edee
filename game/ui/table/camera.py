"""The camera: a value that maps a board's own units to pixels."""

from dataclasses import dataclass, replace

from pygame import FRect, Rect

from game.ui.context import Point


@dataclass(frozen=True)
class Camera:
    """A board's point `p` is drawn at `origin + p * zoom`, so `zoom` is pixels for one of its units."""

    origin: Point = (0, 0)
    zoom: float = 1

    @classmethod
    def fitting(cls, area: FRect, box: Rect) -> "Camera":
        """The camera that shows all of an area, in the middle of a box."""
        zoom = max(1e-6, min(box.width / area.width, box.height / area.height))
        return cls((round(box.centerx - area.centerx * zoom), round(box.centery - area.centery * zoom)), zoom)

    def to_screen(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.zoom, self.origin[1] + point[1] * self.zoom

    def to_board(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.zoom, (pixel[1] - self.origin[1]) / self.zoom

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.zoom))

    def box_on_screen(self, area: FRect) -> FRect:
        return FRect(self.to_screen(area.topleft), (area.width * self.zoom, area.height * self.zoom))

    def area_of(self, box: Rect) -> FRect:
        return FRect(self.to_board(box.topleft), (box.width / self.zoom, box.height / self.zoom))

    def square_at(self, point: Point, side: float) -> Rect:
        """The pixels of a square round a point of the board."""
        square = Rect(0, 0, self.pixels(side), self.pixels(side))
        x, y = self.to_screen(point)
        square.center = (round(x), round(y))
        return square

    def moved(self, across: float, down: float) -> "Camera":
        return replace(self, origin=(self.origin[0] + across, self.origin[1] + down))

    def zoomed(self, zoom: float, pixel: Point) -> "Camera":
        """Another zoom, with the same point of the board under that pixel."""
        x, y = self.to_board(pixel)
        return Camera((pixel[0] - x * zoom, pixel[1] - y * zoom), zoom)

    def keeping_in_sight(self, area: FRect, box: Rect) -> "Camera":
        """Moved as little as it takes for the area to reach the middle of the box."""
        shown = self.box_on_screen(area)
        across = max(0, box.centerx - shown.right) + min(0, box.centerx - shown.left)
        down = max(0, box.centery - shown.bottom) + min(0, box.centery - shown.top)
        return self.moved(across, down)
