// Who lives on whom, as a picture and as a list of the living families.
import { Sun } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FoodWeb } from '../../../sim/genetics/accounts/messages.ts';
import { sum } from '../../../sim/host/messages.ts';
import { capitalised, counted, figure, finePercent, shortFigure } from '../../format.ts';
import { Empty } from '../../ui/empty.tsx';
import { viewOf } from '../../worlds/registry.ts';
import { geneticKind } from '../conditions.ts';
import { FamilyLink } from './family-link.tsx';
import { type Badge, badgeOf, OTHERS_COLOUR } from './parties.ts';
import { useWeb } from './readings.ts';
import { BOX_HEIGHT, type Link, layOutWeb, levelsOf, WEB_WIDTH, type WebBox } from './web-layout.ts';

const LEVELS_WITHOUT_TRADES: readonly string[] = ['Live on light and food', 'Live on other families'];
const MOST_NAMED = 3;
const MOST_IN_FULL = 100_000;

function badgeOfBox({ source, nodes, isAlone }: WebBox): Badge {
  const badge = badgeOf(source ?? nodes[0]);
  if (source || (nodes.length === 1 && badge.key !== undefined)) return badge;
  const all = `${capitalised(nodes[0].trade ?? geneticKind.value.creature)}s`;
  return { name: isAlone ? all : 'Others', colour: OTHERS_COLOUR };
}

/** What a box gains and from whom, or for a source what it gives. */
function describe(box: WebBox, links: readonly Link[], ticks: number): string {
  const { name, key } = badgeOfBox(box);
  const own = links.filter(({ from, to }) => (box.source ? from : to) === box);
  const rate = figure(Math.round(sum(own.map(({ energy }) => energy)) / ticks));
  if (box.source) return `${name} gives ${rate} energy a tick.`;
  const nameOf = (from: WebBox): string => {
    if (from === box && key !== undefined) return 'its own kin';
    const badge = badgeOfBox(from);
    return badge.key === undefined ? badge.name.toLowerCase() : badge.name;
  };
  const parts = own.slice(0, MOST_NAMED).map(({ from, share }) => `${finePercent(share)} from ${nameOf(from)}`);
  const members = counted(sum(box.nodes.map((node) => node.members)), box.nodes[0].trade ?? geneticKind.value.creature);
  return `${name}: ${members}, gaining ${rate} energy a tick${parts.map((part) => `, ${part}`).join('')}.`;
}

function Headcount({ nodes, colour }: Pick<WebBox, 'nodes'> & { readonly colour: string }): JSX.Element {
  const [{ trade }] = nodes;
  const Portrait = viewOf(geneticKind.value.name).genetics?.Portrait;
  const count = sum(nodes.map(({ members }) => members));
  return (
    <span>
      {trade && Portrait && (
        <svg viewBox="-80 -80 160 160" role="img" aria-label={trade}>
          <Portrait specimen={[{ x: 0, y: 0, trade, organs: [] }]} colour={colour} />
        </svg>
      )}
      {count < MOST_IN_FULL ? figure(count) : shortFigure(count)}
    </span>
  );
}

function Diagram({ web }: { readonly web: FoodWeb }): JSX.Element {
  const [pointedId, point] = useState<string | null>(null);
  const { height, boxes, links, arrows } = layOutWeb(web);
  const pointed = boxes.find(({ id }) => id === pointedId);
  const shown = arrows.filter(({ from, to, isMain }) => isMain || pointed === from || pointed === to);
  const ticks = web.to - web.from;
  const boxUnder = ({ target }: Event): void => point((target as Element).closest('li')?.dataset.box ?? null);
  const across = (length: number): string => `${(100 * length) / WEB_WIDTH}%`;
  const down = (length: number): string => `${(100 * length) / height}%`;
  return (
    <section>
      <div class="web">
        <svg viewBox={`0 0 ${WEB_WIDTH} ${height}`} aria-hidden="true">
          {shown.map(({ from, to, thickness, path, tip }) => (
            <g
              key={`${from.id} ${to.id}`}
              style={{ color: badgeOfBox(from).colour }}
              opacity={!pointed || pointed === from || pointed === to ? 0.9 : 0.1}
            >
              <path d={path} fill="none" stroke="currentColor" stroke-width={thickness} />
              <path d={tip} fill="currentColor" />
            </g>
          ))}
        </svg>
        <ul
          aria-label="The food web, from the sun upward"
          onPointerOver={boxUnder}
          onFocusIn={boxUnder}
          onPointerLeave={() => point(null)}
          onFocusOut={() => point(null)}
        >
          {boxes.map((box) => {
            const { id, x, y, width, source, nodes } = box;
            const { name, colour, key } = badgeOfBox(box);
            const place = { left: across(x), top: down(y), width: across(width), height: down(BOX_HEIGHT) };
            return (
              <li key={id} data-box={id} style={place}>
                <FamilyLink family={key} class="box" style={{ '--family': colour }}>
                  <b>{name}</b>
                  {!source && <Headcount nodes={nodes} colour={colour} />}
                </FamilyLink>
              </li>
            );
          })}
        </ul>
      </div>
      <p class="help web-caption" aria-live="polite">
        {pointed
          ? describe(pointed, links, ticks)
          : `The main meals of the last ${figure(ticks)} ticks: twice as thick is four times the energy. Point at a family for its other meals, and click it for its page.`}
      </p>
    </section>
  );
}

function Index({ web }: { readonly web: FoodWeb }): JSX.Element {
  const titles = web.trades.length > 0 ? web.trades.map((trade) => `${capitalised(trade)}s`) : LEVELS_WITHOUT_TRADES;
  const levels = levelsOf(web).map((nodes, level) => ({
    title: titles[level],
    living: nodes.filter(({ members }) => members > 0),
  }));
  return (
    <>
      {levels
        .filter(({ living }) => living.length > 0)
        .toReversed()
        .map(({ title, living }) => (
          <section key={title}>
            <h3>
              {title}
              <span>{figure(sum(living.map(({ members }) => members)))}</span>
            </h3>
            <div class="family-index">
              {living
                .map((node) => ({ ...badgeOf(node), members: node.members }))
                .sort((a, b) => Number(!a.key) - Number(!b.key) || a.name.localeCompare(b.name))
                .map(({ name, colour, key, members }) => (
                  <FamilyLink key={key ?? name} family={key} class="key" title={name}>
                    <i style={{ background: colour }} />
                    <span class="name">{key ? name : 'In no family'}</span>
                    <span class="help">{figure(members)}</span>
                  </FamilyLink>
                ))}
            </div>
          </section>
        ))}
    </>
  );
}

export function FoodWebView(): JSX.Element | null {
  const web = useWeb();
  if (!web) return null;
  return (
    <>
      {web.flows.length > 0 ? (
        <Diagram web={web} />
      ) : (
        <Empty icon={Sun} title="No meal has been counted">
          While something lives here, let the world run, and this shows who lives on whom.
        </Empty>
      )}
      <Index web={web} />
    </>
  );
}
