// Loads a server's resolver in Node.js, which imports no URL by itself. That runs the server's code, so use one that
// you trust. A browser needs only `import init, { verifyReplay } from '…/api/resolver/resolver.js'`.

import type {
  RollQuery,
  Scenario,
  Seed,
  Series,
  Source,
  Strike,
  StrikePreview,
  Verdict,
} from '../../../web/resolver/types.d.ts';

/** `/api/resolver/resolver.d.ts` has the same, with its comments. */
interface Resolver {
  default: (options: { module_or_path: string }) => Promise<unknown>;
  verifyReplay: (replay: Source) => Verdict;
  deriveSeed: (base: Seed, index: number) => string;
  Rules: new (content: Source) => {
    previewStrike: (strike: Strike) => StrikePreview;
    playScenario: (scenario: Scenario | string) => object;
    runDuels: (scenario: Scenario | string, duels: number) => Series;
    roll: (what: 'item' | 'character' | 'party' | 'maze' | 'armies' | 'craft', query: RollQuery) => object;
  };
}

export async function loadResolver(address: string): Promise<Resolver> {
  const wrapper = await (await fetch(`${address}/api/resolver/resolver.js`)).text();
  const resolver = (await import(`data:text/javascript,${encodeURIComponent(wrapper)}`)) as Resolver;
  await resolver.default({ module_or_path: `${address}/api/resolver/resolver_bg.wasm` });
  return resolver;
}
