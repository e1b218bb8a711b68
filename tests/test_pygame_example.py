import pygame

from examples import pygame_game
from lianliankan import deal


def test_the_game_is_played_to_its_end_by_clicks(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    dealt = deal(pygame_game.ROWS, pygame_game.COLS, pygame_game.RULES, "easy", seed=1)

    def clicks(*cells):
        places = (pygame_game.rect_of(cell).center for cell in cells)
        return [pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=place) for place in places]

    hint, undo = (pygame.event.Event(pygame.KEYDOWN, key=key) for key in (pygame.K_h, pygame.K_u))
    opening = [[undo, hint], clicks((0, 0), (-1, -1)), clicks(*dealt.solution[0]), [undo]]
    frames = iter([*opening, *(clicks(*pair) for pair in dealt.solution), [hint], [pygame.event.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", frames.__next__)
    game = pygame_game.main(seed=1)
    assert (game.history[0], game.history[-1].is_cleared) == (dealt.board, True)
    assert all(face.get_bounding_rect().width > 20 for face in game.faces.values())
    pygame.quit()
