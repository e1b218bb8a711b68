"""The operations on one player's games. Each runs alone between its awaits, so games need no locks."""

import datetime
import random
from dataclasses import replace
from typing import Annotated, Literal

from lianliankan import __version__
from lianliankan.errors import LianliankanError
from lianliankan.files.share import to_code
from lianliankan.game.recipes import DEALT_KINDS
from lianliankan.messages import Message
from lianliankan.race.challenge import Challenge, replay_of, write_challenge
from lianliankan.service.operations import operation
from lianliankan.service.play import views
from lianliankan.service.play.actions import Actions
from lianliankan.service.play.games import Games
from lianliankan.service.play.journey import map_view
from lianliankan.service.play.verdicts import Verdicts
from lianliankan.service.player import transfer
from lianliankan.service.player.faces import faces_view
from lianliankan.service.player.records import records_view
from lianliankan.service.rooms import Rooms
from lianliankan.service.rooms.channels import Channels
from lianliankan.service.runtime import Runner, Time
from lianliankan.service.starting.choices import choices_view
from lianliankan.service.starting.deals import Deals
from lianliankan.service.starting.starter import Starter
from lianliankan.service.wire import answers, faces, race, requests
from lianliankan.service.workbench.workbench import PictureReader, Workbench
from lianliankan.solver import solve
from lianliankan.storage import Damage, Store
from lianliankan.storage.backup import read_backup, write_backup
from lianliankan.storage.own_pictures import OwnPictures, image_id
from lianliankan.validation import Limits

# With no move there is nothing to search, so only a starved machine comes near this.
_STUCK_SECONDS = 0.5
_MOST_OWN_FACES = len(DEALT_KINDS)

_DAMAGE_NOTICES: dict[str, tuple[answers.NoticeCode, str]] = {
    "database": ("database_damaged", "The database was damaged. It is kept as {}, and a new one was started."),
    "game": ("game_damaged", "A saved game cannot be read. It stays in {}, out of play."),
    "settings": ("settings_damaged", "A setting in {} cannot be read, so its default applies."),
    "results": ("results_damaged", "A score in {} cannot be read, and is left out of the records."),
}


class Service(Workbench):
    def __init__(
        self,
        store: Store,
        runner: Runner,
        time: Time | None = None,
        chance: random.Random | None = None,
        picture_reader: PictureReader | None = None,
    ) -> None:
        super().__init__(runner, picture_reader)
        self._store, self._time = store, time or Time()
        self.games = Games(store, self._time)
        self._pictures = OwnPictures(store)
        self._deals = Deals(runner, chance or random.Random())
        self._verdicts = Verdicts(self.games, runner)
        self._actions = Actions(store, self.games, runner, self._deals, self._verdicts, self._time)
        self.starter = Starter(self.games, runner, self._deals, self._time)
        self._channels = Channels(Rooms(runner, self._time, chance), runner)

    async def close(self) -> None:
        """End all background work."""
        self._channels.close()
        await self._deals.close()
        await self._verdicts.close()

    @operation
    async def visit(self, body: requests.VisitRequest) -> answers.Visit:
        """Resume the game in progress with its clock stopped, or deal one."""
        first = self.games.saved.is_empty()
        game = self._shown(await self.starter.visit(body.upright, body.journey))
        settings = self._store.settings()
        return {
            "version": __version__,
            "game": game,
            "first": first,
            "settings": settings,
            "notices": self._notices(),
            "choices": choices_view(body.upright),
        }

    @operation
    async def list_games(self) -> answers.GameList:
        """The unfinished games outside the Journey, the latest played first."""
        return {"games": self.games.unfinished()}

    @operation
    async def start_game(self, body: requests.NewGame) -> answers.Game:
        """Start or resume a game, and make it the current one."""
        return self._shown(await self.starter.start(body))

    @operation
    async def get_game(self, game_id: requests.Id) -> answers.Game:
        """A game as it stands."""
        return self.games.view(game_id)

    @operation
    async def act(self, game_id: requests.Id, body: requests.Action) -> answers.Outcome:
        """Do one thing in a game. The new state is stored before the answer is sent."""
        return await self._actions.perform(game_id, body)

    @operation
    async def get_outlook(self, game_id: requests.Id) -> answers.Outlook:
        """The position's verdict: whether it can still be won. Waits for the background solve."""
        asked = self.games.get(game_id)
        game = await self._verdicts.settle(game_id, asked)
        game = game if game.revision == asked.revision else asked
        history = game.history
        if game.status == "stuck" and history.lost_since is None:
            # It is lost without a solve, but the player should learn if no shuffle can save it.
            reason = (await self._runner.run("game", solve, history.position.board, _STUCK_SECONDS)).reason
            if reason and reason.cause == "odd":
                game = replace(game, history=history.with_loss(history.cursor, reason))
        return views.outlook_view(game)

    @operation
    async def get_board(self, game_id: requests.Id, position: Literal["start", "now"] = "start") -> answers.SharedBoard:
        """The board as a share code, a share link and a board file."""
        history = self.games.get(game_id).history
        board = (history.start if position == "start" else history.position).board
        code = to_code(board)
        return {"code": code, "link": f"#board={code}", "text": str(board)}

    @operation
    async def get_challenge(self, game_id: requests.Id, name: race.Name = "") -> race.ChallengeText:
        """A won board, with its timed moves, for a friend to race against."""
        game = self.games.get(game_id)
        history = game.history
        replay = replay_of(history.steps[: history.cursor], game.clock.elapsed_ms)
        text = await self._runner.run("game", write_challenge, Challenge(history.start.board, name, replay))
        return {"type": "challenge", "text": text}

    @operation
    async def open_line(self, line: requests.Id, body: race.ChannelRequest) -> race.ServerMessages:
        """Join a room of this service's own, on a line whose name the caller makes up."""
        return await self._channels.open(line, body)

    @operation
    async def say(self, line: requests.Id, body: race.ClientMessage) -> race.ServerMessages:
        """Send the room a message. Its answers come through `hear`."""
        self._channels.say(line, body)
        return {"messages": []}

    @operation
    async def hear(self, line: requests.Id, heard: Annotated[int, Limits()] = 0) -> race.ServerMessages:
        """The line's messages after the first `heard`. Waits up to 15 s for one."""
        return await self._channels.hear(line, heard)

    @operation
    async def get_settings(self) -> answers.Settings:
        """Every stored setting."""
        return self._store.settings()

    @operation
    async def change_settings(self, body: requests.SettingsChange) -> answers.Settings:
        """Change some settings, and get them all. Null removes a setting."""
        self._store.change_settings(body)
        return self._store.settings()

    @operation
    async def get_records(self, date: datetime.date | None = None) -> answers.Records:
        """Score tables, statistics and the Daily streak, as of the player's date."""
        return records_view(self._store.scores(), date or self._time.now().date(), self._notices())

    @operation
    async def get_journey(self) -> answers.JourneyMap:
        """The Journey's chapters and levels, with the stars earned."""
        return map_view(self.games.progress())

    @operation
    async def list_own_faces(self) -> faces.OwnFaces:
        """The player's own pictures, which make the tile set `own`."""
        images = self._pictures.images()
        return {"faces": [{"id": key, "image": image} for key, image in images.items()], "most": _MOST_OWN_FACES}

    @operation
    async def add_own_face(self, body: faces.NewOwnFace) -> faces.OwnFaces:
        """Add a picture, unless it is there already."""
        images = self._pictures.images()
        if len(images) >= _MOST_OWN_FACES and image_id(body.image) not in images:
            full = "A set has at most {limit} pictures. Remove one first."
            raise LianliankanError(Message("faces.full", full, limit=_MOST_OWN_FACES))
        self._pictures.add([body.image])
        return await self.list_own_faces()

    @operation
    async def remove_own_face(self, face_id: requests.Id) -> faces.OwnFaces:
        """Remove a picture, if it is there."""
        self._pictures.remove(face_id)
        return await self.list_own_faces()

    def faces_for(self, request: faces.FacesRequest) -> faces.Faces:
        return faces_view(request, [*self._pictures.images().values()] if request.tile_set == faces.OWN else ())

    @operation
    async def export_data(self) -> answers.Exported:
        """All games, scores, settings and pictures as one file."""
        text = write_backup(transfer.backup_of(self._store, self.games))
        return {"name": f"lianliankan-{self._time.now():%Y-%m-%d}.json", "text": text}

    @operation
    async def import_data(self, body: bytes, on_clash: transfer.OnClash = "ask") -> answers.Imported:
        """Merge an exported file into the data here: all of it, or nothing."""
        return transfer.merge(await self._runner.run("game", read_backup, body), self._store, self.games, on_clash)

    def _notices(self) -> list[answers.Notice]:
        """Of the damage that was found since the last were given."""
        damage, self._store.damage = self._store.damage, []
        return [notice_view(each) for each in dict.fromkeys(damage)]

    def _shown(self, game_id: str) -> answers.Game:
        game = self.games.get(game_id)
        self._actions.prepare_ahead(game_id, game)
        return self.games.view(game_id, game)


def notice_view(damage: Damage) -> answers.Notice:
    code, sentence = _DAMAGE_NOTICES[damage.part]
    return {"code": code, "message": sentence.format(damage.path), "path": str(damage.path)}
