// A hero who is walked over the world screen one step at a time, and fights whatever attacks.

import { expect, type Page } from '@playwright/test';
import type { Press } from '../harness/test.ts';
import type { Board } from './board.ts';
import { button, link } from './controls.ts';
import { fieldCard } from './maps.ts';
import type { Direction, Hero, Position, Progress } from './player.ts';

export class Walker {
  duels = 0;

  constructor(
    private readonly page: Page,
    private readonly press: Press,
    private readonly board: Board,
    /** As the server last told of them. */
    public hero: Hero,
  ) {}

  /** Goes north or south first. A defeat only makes the way longer. */
  async goTo(goal: Position): Promise<void> {
    for (let way = wayTo(goal, this.hero.position); way; way = wayTo(goal, this.hero.position)) await this.step(way);
  }

  async step(direction: Direction): Promise<void> {
    const { duel } = await this.send('moves', `Step ${direction}`);
    if (duel) {
      this.duels++;
      await this.board.playToTheEnd();
      const answer = this.page.waitForResponse(`**/api/heroes/${this.hero.id}`);
      await this.press(link(this.page, 'Back to the world'));
      this.hero = (await (await answer).json()) as Hero;
    }
    await expect(fieldCard(this.page)).toContainText(`Field ${this.hero.position.x}, ${this.hero.position.y}`);
  }

  async search(): Promise<void> {
    await this.send('gather', 'Search');
    await expect(fieldCard(this.page)).toContainText('You have worked this field today.');
  }

  carries(item: string): number {
    return this.hero.belongings.bag.find((lot) => lot.item === item)?.count ?? 0;
  }

  private async send(command: string, control: string): Promise<Progress> {
    const [answer] = await Promise.all([
      this.page.waitForResponse(`**/${command}`),
      this.press(button(this.page, control)),
    ]);
    const progress = (await answer.json()) as Progress;
    this.hero = progress.hero;
    return progress;
  }
}

function wayTo(goal: Position, from: Position): Direction | undefined {
  if (goal.y !== from.y) return goal.y > from.y ? 'south' : 'north';
  if (goal.x !== from.x) return goal.x > from.x ? 'east' : 'west';
  return undefined;
}
