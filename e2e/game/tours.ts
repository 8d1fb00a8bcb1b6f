// Every screen in turn, for checks that must hold on all of them. Nothing here depends on the language.

import { expect, type Page } from '@playwright/test';
import { guide, type Inspector } from './guide.ts';
import { ACCOUNT, type Player } from './player.ts';

export async function tourAsVisitor(page: Page, inspector: Inspector): Promise<void> {
  const { visit, stopAt } = guide(page, inspector);
  await visit('title', '/', '.ways-in');
  await visit('sign-in', '/sign-in', 'form');
  await visit('recovery', '/recover', 'form');
  await visit('codex', '/codex?section=items', '.index .line');
  await visit('a monster in the codex', '/codex?section=monsters&id=tomb-warden', '.leaf');
  await visit('a town in the codex', '/codex?section=towns&id=angalash', '.leaf');
  await page.goto('/nowhere');
  await stopAt('unknown address', '.trouble');
  await visit('sign-up', '/sign-up', 'form');
  await page.locator('[autocomplete=username]').fill(ACCOUNT.name);
  await page.locator('[autocomplete=new-password]').fill(ACCOUNT.password);
  await page.keyboard.press('Enter');
  await stopAt('recovery code', '.recovery-code');
}

export async function tourAsPlayer(page: Page, player: Player, inspector: Inspector): Promise<void> {
  const { visit, stopAt, open } = guide(page, inspector);
  const hero = await player.makeHero();
  const home = `/heroes/${hero.id}`;
  await visit('settings', '/settings', '.tokens form');
  await page.locator('.tokens [type=text]').fill('Gatherer of the western meadows');
  await page.keyboard.press('Enter');
  await page.locator('summary').click();
  await page.locator('.retirement [type=text]').fill(ACCOUNT.name);
  await stopAt('a new token, and the deletion', '.token-secret');
  await visit('roster', '/heroes', '.roster');
  await visit('new hero', '/heroes/new', '.creation');
  await visit('hero sheet', home, '.hero-sheet');
  await page.locator('summary').click();
  await stopAt('retirement', '.retirement form');
  await visit('a newcomer’s day', `${home}/today`, '.next-quest h2');
  await open('.agenda [aria-expanded]', 'the places ahead', '.places');
  await visit('world', `${home}/world?x=11&y=37`, '.dweller');
  await visit('full map', `${home}/map`, '.legend');
  await visit('empty history', `${home}/duels`, '.history .sheet');

  const duel = await player.meetBunny(hero);
  await visit('duel', `/duels/${duel.id}`, '.dock');
  await player.finish(duel);
  await visit('end of a duel', `/duels/${duel.id}`, '.curtain');
  await visit('replay', `/replays/${duel.id}`, '.seal');
  await visit('history', `${home}/duels`, '.chronicle li');
  await visit('a field to search', `${home}/world`, '.finds button');
  await visit('outside a town', `${home}/town`, '.trouble');
}

export async function tourAsShopper(page: Page, player: Player, inspector: Inspector): Promise<void> {
  const { visit, pick } = guide(page, inspector);
  const hero = await player.makeHero();
  const home = `/heroes/${hero.id}`;
  const friend = await player.makeHero('Borin');
  await player.command(friend, 'give', { to: hero.id, marbles: 20 });
  await player.command(hero, 'buy', { vendor: 'apothecary', item: 'small-health-potion', amount: 1 });
  await player.command(hero, 'buy', { vendor: 'merchant', item: 'salt', amount: 1 });
  for (const vendor of ['armourer', 'merchant', 'apothecary', 'skinner', 'banker', 'innkeeper', 'weaponsmith']) {
    await visit(vendor, `${home}/town?at=${vendor}`, '.shop');
  }
  await pick('.shelves li:nth-child(5)', 'a ware');
  await pick('.pack', 'a sale');
  await visit('gear', `${home}/bag?tab=gear`, '.doll');
  await visit('potions', `${home}/bag?tab=potions`, '.pack');
  await pick('.pack', 'a potion');
  await visit('a gift', `${home}/bag?to=${friend.id}`, '.taker');
  await visit('recipes', `${home}/craft`, '.index .line');
  await visit('a deep recipe', `${home}/craft?item=expedition-pack`, '.shortfall');
  await visit('quests', `${home}/quests`, '.trophies');
  await visit('a duel with a potion', `/duels/${(await player.meetBunny(hero)).id}`, '.flask');
}

export async function tourAsFighter(page: Page, player: Player, rival: Player, inspector: Inspector): Promise<void> {
  const { visit, stopAt, open } = guide(page, inspector);
  const [hero, foe] = [await player.makeHero(), await rival.makeHero('Miroslava Vladimirovna')];
  await rival.command(foe, 'chat', { text: 'Who is for the arena? '.repeat(4) });
  await rival.inArena(foe, 'challenges', { opponent: hero.name, correspondence: true });
  const { challengeId } = await rival.inArena(foe, 'challenges', { equalised: true });
  await player.inArena(hero, 'challenges');
  await player.inArena(hero, 'queue');
  await visit('the lobby', `/heroes/${hero.id}/arena`, '.queued');
  await visit('a challenge that waits', `/heroes/${hero.id}/today`, '.matters li');
  await visit('the chat', `/heroes/${hero.id}/chat`, '.present li');
  await visit('an invitation', `/challenges/${challengeId}`, '.invitation button');

  await rival.inArena(foe, 'queue');
  await expect(page).toHaveURL(/\/duels\/\d+$/);
  let duel = await rival.duel((await rival.hero(foe.id)).duelId ?? NaN);
  await rival.choose(duel, 'rend');
  await stopAt('a bout', '.readiness.chosen');
  await open('.dock .skill:nth-of-type(7)', 'conceding', 'dialog');
  while (!(duel = await player.choose(duel, 'slash')).finished) await rival.choose(duel, 'slash');
  await visit('the end of a bout', `/duels/${duel.id}`, '.curtain');
  await visit('the stands', '/arena', '.leaders li');
  await visit('a profile', `/profiles/${foe.id}`, '.listing');
  await visit('the theatre', '/replays', '.listing');
  await visit('a round of a replay', `/replays/${duel.id}?round=1`, '.seal');
  await open('.entry [role=button]', 'the steps of a figure', 'dialog');
  await page.keyboard.press('Escape');
  await open('.ways-on [aria-expanded]', 'a review', '.accounts dl');
  await open('.ways-on button:nth-child(2)', 'taking over', 'dialog');
  await open('dialog a', 'a fork', '.dock');
  await visit('about the daily duel', '/daily', 'dialog .streak');
  await open('dialog button', 'the daily duel', '.tools');
  await visit('the heat map', '/lab', '.heat-map');
  await visit('the gear bench', '/lab?bench=gear', '.benches');
}

/** It needs a server with the testers' shortcuts. */
export async function tourAsSettler(page: Page, player: Player, inspector: Inspector): Promise<void> {
  const { visit, open, pick } = guide(page, inspector);
  const hero = await player.makeHero();
  const home = `/heroes/${hero.id}`;
  await player.conjure(
    hero,
    { 'birch-plank': 10, thread: 1, basket: 3, tar: 2, 'clay-pot': 2, 'apple-seed': 2, 'fertile-soil': 3 },
    100,
  );
  await visit('no homestead', `${home}/homestead`, '.grounds');
  await visit('the slots', `${home}/gambling?at=slots`, '.reels');
  await open('.slots .offer button', 'a spin', '.slots .call-out p');
  await visit('the card table', `${home}/gambling?at=high-low`, '.baize');
  await open('.baize .offer button', 'a hand', '.calls');

  await player.conjure(hero, { 'land-deed': 1 });
  await player.command(hero, 'dev/teleport', { x: 12, y: 37 });
  await player.command(hero, 'homestead/settle', {});
  await visit('a bare homestead', `${home}/homestead?at=workshop`, '.rungs');
  for (const building of ['garden', 'shed']) await player.command(hero, 'homestead/build', { building });
  await visit('planting', `${home}/homestead?at=plot-0`, '.taking');
  await open('.plot-sheet .offer button', 'a sown plot', '.plot-sheet summary');
  await visit('the storehouse', `${home}/homestead?at=storehouse`, '.stores');
  await pick('.pack', 'storing');

  await player.command(hero, 'dev/teleport', { x: 23, y: 12 });
  await visit('away from home', `${home}/homestead?at=orchard`, '.price');
  await visit('the mine', `${home}/mine`, '.workings');
  await open('.shaft button', 'a dig', '.haul .found');
  await visit('training', `${home}/training`, '.milestones');
  for (const [section, id] of Object.entries({
    buildings: 'warehouse',
    crops: 'ebony-sapling',
    shafts: 'deep-vein',
    games: 'high-low',
  })) {
    await visit(`${section} in the codex`, `/codex?section=${section}&id=${id}`, '.leaf');
  }
}

/** It needs a server with the testers' shortcuts. */
export async function tourAsSmith(page: Page, player: Player, inspector: Inspector): Promise<void> {
  const { visit, stopAt, open } = guide(page, inspector);
  const hero = await player.makeHero();
  await player.conjure(hero, { orb: 700, 'throwing-knife.sandsteel.A.0-33-0-0-16': 2 });
  await visit('the forge', `/heroes/${hero.id}/forge`, '.grade-odds');
  await open('.forge .offer button', 'a forged piece', '.anvil .comparison');
  await open('.forge .segments button:nth-child(2)', 'the prices of the grades', '.price-list');
  for (const what of ['item', 'party&equipmentBonus=1&size=2', 'craft&orbs=30']) {
    await visit(`a roll of ${what}`, `/rolls?seed=18446744073709551615&what=${what}`, '.rolled article');
  }
  await visit('a refused roll', '/rolls?seed=1&contentVersion=old', '.refused');
  await visit('the armoury', '/armoury?by=support', '.placing');
  await open('.placing', 'a kind', 'dialog');
  await visit('the maze', '/maze?seed=1&size=6', '.troop');
  await page.locator('.pace button').first().press('Enter');
  while (!(await page.locator('.floating').isVisible())) await page.locator('.pace button').nth(1).press('Enter');
  await stopAt('a fight in the maze', '.anima-foe');
  await open('.anima-foe .combatant', 'a character sheet', 'dialog');
}

/** It needs a server with the testers' shortcuts. */
export async function tourAsHunter(page: Page, player: Player, inspector: Inspector): Promise<void> {
  const { visit, stopAt, open } = guide(page, inspector);
  const hero = await player.makeHero();
  await player.command(hero, 'dev/teleport', { x: 13, y: 26 });
  await visit('a lair', `/heroes/${hero.id}/hunts`, '.hunt-skills');
  await open('.lairs .ways button', 'before a hunt', '.briefing');
  await open('.briefing .ways button:not(.sand)', 'giving up a hunt', 'dialog');
  await open('dialog .grave', 'after a hunt', '.hunt-ending');
  await open('.hunt-ending a:last-child', 'the replay of a hunt', '.seal');
  await visit('the practice', '/hunts/practice?lair=brood-queen', '.briefing');
  await page.locator('.briefing .ways button').press('Enter');
  await stopAt('a hunt', '.hunt:not([inert])');
  await visit('a battle', '/armies?seed=1', '.tag');
}
