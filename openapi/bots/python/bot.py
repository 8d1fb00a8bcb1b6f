"""Signs up, gathers, fights, sells, and has its replay verified.

Usage: bot.py [ADDRESS], with the `sandglass` binary on the PATH.
"""

import secrets
import subprocess
import sys
from typing import TypeVar

from sandglass_client import AuthenticatedClient, Client, models
from sandglass_client.api.accounts import sign_up
from sandglass_client.api.duels import command_duel
from sandglass_client.api.heroes import create_hero
from sandglass_client.api.replays import get_duel_replay
from sandglass_client.api.towns import sell_items
from sandglass_client.api.world import gather_here, move_hero

# How many fields of farmland, meadow and beach lie west of the first town.
RANGE = 9

Reply = TypeVar("Reply")


def ok(reply: Reply | models.Problem | None) -> Reply:
    """Stop at any refusal."""
    if isinstance(reply, models.Problem):
        sys.exit(f"{reply.code}: {reply.detail}")
    if reply is None:
        sys.exit("The server gave an answer that is not in its specification.")
    return reply


class Bot:
    def __init__(self, address: str) -> None:
        name = f"Python {secrets.token_hex(4)}"
        account = models.NewAccount(name=name, password=secrets.token_urlsafe())
        grant = ok(sign_up.sync(client=Client(address), body=account))
        self.client = AuthenticatedClient(address, token=grant.access_token)
        self.hero = ok(
            create_hero.sync(client=self.client, body=models.NewHero(name=name, race="orc", class_="warrior"))
        )
        self.town = self.hero.position.x
        self.duels: list[int] = []

    def walk_to(self, x: int) -> None:
        """Go along the row, fighting whatever attacks and searching each field once."""
        while self.hero.position.x != x:
            way = models.Direction.WEST if x < self.hero.position.x else models.Direction.EAST
            self.play_out(ok(move_hero.sync(self.hero.id, client=self.client, body=models.Moves(direction=way))))
            if self.hero.position.x != self.town and self.hero.position not in self.hero.used_fields:
                search = models.Gather(action=models.FieldAction.SEARCH)
                self.play_out(ok(gather_here.sync(self.hero.id, client=self.client, body=search)))

    def play_out(self, progress: models.Progress) -> None:
        """Take in a reply, and fight to the end if it began a duel."""
        while isinstance(duel := progress.duel, models.DuelView):
            if duel.finished:
                self.duels.append(duel.id)
                break
            choice = models.Choice(round_=duel.round_, action=duel.actions[0].id)
            progress = ok(command_duel.sync(duel.id, client=self.client, body=choice))
        self.hero = progress.hero

    def sell_all(self) -> int:
        """Give the marbles that the bag fetched."""
        items = [models.ItemAmount(item=lot.item, amount=lot.count) for lot in self.hero.belongings.bag]
        sale = models.Sale(items=items)
        before = self.hero.marbles
        self.play_out(ok(sell_items.sync(self.hero.id, client=self.client, body=sale)))
        return self.hero.marbles - before


def main(address: str = "http://127.0.0.1:8080") -> None:
    bot = Bot(address)
    while not (bot.duels and bot.hero.belongings.bag):
        bot.walk_to(bot.town - RANGE)
        bot.walk_to(bot.town)
    print(f"{bot.hero.name} sold the finds for {bot.sell_all()} marbles.", flush=True)
    replay = get_duel_replay.sync_detailed(bot.duels[0], client=bot.client).content
    subprocess.run(["sandglass", "replay", "verify", "--server", address, "-"], input=replay, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
