"""A whole game on the library. `pip install pygame-ce`, then run this file.

Click two equal tiles. H gives a hint, U undoes a move, and N deals again.
"""

import io

import pygame

from lianliankan import Rules, deal, hint, reshuffle
from lianliankan.art import assign_faces

ROWS, COLS, RULES = 6, 10, Rules(shift="down")
CELL = 64
FELT, IVORY, GOLD = "#1f4d40", "#fbf6e6", "#f2b632"
PATH_MS = 250


def rect_of(cell: tuple[int, int]) -> pygame.Rect:
    """The window has a cell's room all round, for paths through the ring."""
    row, col = cell
    return pygame.Rect((col + 1) * CELL, (row + 1) * CELL, CELL, CELL).inflate(-4, -4)


def picture_of(svg: str) -> pygame.Surface:
    return pygame.transform.smoothscale(pygame.image.load(io.BytesIO(svg.encode()), ".svg"), (CELL - 16, CELL - 16))


class Game:
    def __init__(self, seed: int | None = None) -> None:
        dealt = deal(ROWS, COLS, RULES, "easy", seed)
        # Boards never change, so the history is all that undo needs.
        self.history, self.solution = [dealt.board], dealt.solution
        self.faces = {kind: picture_of(face.svg) for kind, face in assign_faces(dealt.board.tiles().values()).items()}
        self.picked = None
        self.hinted = self.path = ()
        self.path_until = 0

    def pick(self, cell: tuple[int, int]) -> None:
        board = self.history[-1]
        link = self.picked and cell in board.tiles() and board.link(self.picked, cell)
        if not link:
            self.picked = cell if cell in board.tiles() and cell != self.picked else None
            return
        board = board.play(self.picked, cell)
        if not board.moves() and (fresh := reshuffle(board)):
            board, self.solution = fresh.board, fresh.solution
        self.history.append(board)
        self.picked, self.hinted = None, ()
        self.path, self.path_until = link.path, pygame.time.get_ticks() + PATH_MS

    def press(self, key: int) -> None:
        if key == pygame.K_h and (advice := hint(self.history[-1], self.solution)):
            self.hinted, self.solution = advice.pair, advice.result.moves
        elif key == pygame.K_u and len(self.history) > 1:
            self.history.pop()
            self.picked, self.hinted = None, ()

    def draw(self, screen: pygame.Surface) -> None:
        is_linking = pygame.time.get_ticks() < self.path_until and len(self.history) > 1
        tiles = self.history[-2 if is_linking else -1].tiles()
        screen.fill(FELT)
        for cell, kind in tiles.items():
            colour = GOLD if cell == self.picked or cell in self.hinted else IVORY
            pygame.draw.rect(screen, colour, rect_of(cell), border_radius=10)
            screen.blit(self.faces[kind], self.faces[kind].get_rect(center=rect_of(cell).center))
        if is_linking:
            pygame.draw.lines(screen, GOLD, False, [rect_of(cell).center for cell in self.path], 6)
        pygame.display.set_caption(f"{len(tiles) // 2} pairs left" if tiles else "Cleared! N deals again")


def main(seed: int | None = None) -> Game:
    pygame.init()
    screen = pygame.display.set_mode(((COLS + 2) * CELL, (ROWS + 2) * CELL))
    game, clock = Game(seed), pygame.time.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return game
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                game.pick((event.pos[1] // CELL - 1, event.pos[0] // CELL - 1))
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_n:
                game = Game()
            elif event.type == pygame.KEYDOWN:
                game.press(event.key)
        game.draw(screen)
        pygame.display.flip()
        clock.tick(60)


if __name__ == "__main__":
    main()
