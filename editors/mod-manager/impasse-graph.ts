import { linkVertical, scalePoint } from 'd3';
import { css, html, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { describeRelation, isUnmet, type RelationFact } from '#pipeline/resolve/explain.ts';
import type { Fact } from '#pipeline/resolve/solve.ts';
import { messages } from '#schemas/message.ts';

const text = messages('mods.impasseGraph', {
  /** Name of a diagram, for screen readers. */
  label: 'Diagram of the requirements that cannot all be met',
  /** Opens the diagram's content as a table. */
  table: 'Show as a table',
  /** Column heading. */
  requirement: 'Requirement',
  /** Column heading: the versions that there are of the package required. */
  available: 'Available',
  /** Under a package in the diagram, when no version of it is installed. */
  none: 'not available',
  /** On an arrow of the diagram. */
  edge: '{kind, select, conflicts {not {range}} optionalDependencies {if any, {range}} other {{range}}}',
});

const [nodeWidth, nodeHeight, columnStep, rowStep, mostDrawn] = [168, 42, 184, 104, 24];

/** Each package's row: one below the last that requires it. Conflicts may run in circles, so the passes are bounded. */
function rowsOf(relations: readonly RelationFact[]): Map<string, number> {
  const rows = new Map(relations.flatMap(({ id, other }) => [id, other]).map((id) => [id, 0]));
  const reaches = (from: string, to: string, seen = new Set<string>()): boolean =>
    from === to || (!seen.has(from) && kept.some(({ id, other }) => id === from && reaches(other, to, seen.add(from))));
  const kept: RelationFact[] = [];
  for (const fact of relations) if (!reaches(fact.other, fact.id)) kept.push(fact);
  for (let pass = 0; pass < rows.size; pass++)
    for (const { id, other } of kept) rows.set(other, Math.max(rows.get(other)!, rows.get(id)! + 1));
  return rows;
}

const clipped = (words: string, most: number) => (words.length > most ? `${words.slice(0, most - 1)}…` : words);

/** The requirements behind a refusal, as a graph from the wanted packages down, and as a table. */
@customElement('elc-impasse-graph')
export class ImpasseGraph extends ElcElement {
  static override styles = css`
    .scroll {
      overflow-x: auto;
    }
    svg {
      display: block;
      margin-inline: auto;
      direction: ltr;
      font-size: 12px;
      text-anchor: middle;
    }
    rect {
      fill: var(--elc-raised);
      stroke: var(--elc-control-line);
    }
    .wanted rect {
      fill: var(--elc-accent-wash);
      stroke: var(--elc-accent);
    }
    .absent rect {
      fill: var(--elc-error-wash);
      stroke: var(--elc-error);
      stroke-dasharray: 4 3;
    }
    text {
      fill: var(--elc-text);
    }
    .detail {
      fill: var(--elc-muted);
    }
    .edge path {
      fill: none;
      stroke: var(--elc-control-line);
      stroke-width: 1.5;
      marker-end: url(#arrow);
    }
    .edge.broken path {
      stroke: var(--elc-error);
      stroke-dasharray: 5 3;
    }
    .edge text {
      paint-order: stroke;
      stroke: var(--elc-surface);
      stroke-width: 9;
      stroke-linejoin: round;
      font-family: var(--elc-mono);
    }
    marker path {
      fill: var(--elc-control-line);
    }
  `;

  @property({ attribute: false }) facts: readonly Fact[] = [];

  #renderGraph(relations: readonly RelationFact[]) {
    const rows = rowsOf(relations);
    const layers = Array.from({ length: Math.max(...rows.values()) + 1 }, (_unused, row) =>
      [...rows.keys()].filter((id) => rows.get(id) === row),
    );
    const width = Math.max(...layers.map(({ length }) => length)) * columnStep;
    const height = (layers.length - 1) * rowStep + nodeHeight + 2;
    const placeOf = (id: string): [number, number] => [
      scalePoint(layers[rows.get(id)!]!, [0, width]).padding(0.5)(id)!,
      rows.get(id)! * rowStep + 1,
    ];

    const edge = (group: readonly RelationFact[]) => {
      const [[fromX, fromY], [toX, toY]] = [placeOf(group[0]!.id), placeOf(group[0]!.other)];
      const [startY, endY] = toY > fromY ? [fromY + nodeHeight, toY - 2] : [fromY, toY + nodeHeight + 2];
      const endX = toX + Math.max(-50, Math.min(50, (fromX - toX) / 3));
      const label = group.map(({ kind, range }) => this.t(text.edge, { kind, range })).join(' | ');
      return svg`<g class="edge ${group.some((fact) => isUnmet(fact) || fact.kind === 'conflicts') ? 'broken' : ''}">
        <path d=${linkVertical()({ source: [fromX, startY], target: [endX, endY] })!} />
        <text x=${(fromX + endX) / 2} y=${(startY + endY) / 2 + 4}>${clipped(label, 22)}</text>
      </g>`;
    };
    const node = (id: string) => {
      const [x, y] = placeOf(id);
      const wish = this.facts.find((fact) => fact.kind === 'wish' && fact.id === id);
      const versions =
        wish?.versions ??
        relations.find(({ other }) => other === id)?.available ??
        relations.find((fact) => fact.id === id)!.versions;
      return svg`<g class=${versions.length === 0 ? 'absent' : wish ? 'wanted' : ''} transform="translate(${x} ${y})">
        <title>${id}</title>
        <rect x=${-nodeWidth / 2} width=${nodeWidth} height=${nodeHeight} rx="8" />
        <text y="18" font-weight="600">${clipped(id, 24)}</text>
        <text y="34" class="detail">${versions.length === 0 ? this.t(text.none) : clipped(versions.join(', '), 26)}</text>
      </g>`;
    };
    const pairs = new Set(relations.map(({ id, other }) => `${id} ${other}`));
    return html`<div class="scroll" tabindex="0" role="img" aria-label=${this.t(text.label)}>
      <svg width=${width} height=${height}>
        <marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0 8 4 0 8Z" />
        </marker>
        ${[...pairs].map((pair) => edge(relations.filter(({ id, other }) => `${id} ${other}` === pair)))}
        ${[...rows.keys()].map(node)}
      </svg>
    </div>`;
  }

  override render() {
    const relations = this.facts.filter((fact) => fact.kind !== 'wish');
    const row = (fact: RelationFact) =>
      html`<tr>
        <td>${this.t(describeRelation(fact))}</td>
        <td>${fact.available.join(', ') || this.t(text.none)}</td>
      </tr>`;
    return html`${this.#renderGraph(relations.slice(0, mostDrawn))}
      <details>
        <summary>${this.t(text.table)}</summary>
        <table>
          <tr>
            <th>${this.t(text.requirement)}</th>
            <th>${this.t(text.available)}</th>
          </tr>
          ${relations.map(row)}
        </table>
      </details>`;
  }
}
