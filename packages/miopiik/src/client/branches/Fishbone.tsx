import { clip } from '@dsh-quintet/kit/text'
import { type ReactElement, useEffect, useMemo, useRef } from 'react'
import type { Fishbone as Data } from '../../views.ts'
import { useTerm, useText } from '../hooks.ts'
import { toneOf } from '../ledger/JobRow.tsx'
import { type Bone, HEIGHT, LEVEL, layOut, SLANT, SPINE } from './layout.ts'

const SHOWN_JOBS = 7

function BoneShape({ bone: { branch, from, to, y } }: { bone: Bone }): ReactElement {
  const term = useTerm()
  const [start, end] = [from + SLANT, from + SLANT + LEVEL]
  return (
    <g className={`bone ${branch.status}`}>
      <path d={`M${from} ${SPINE}L${start} ${y}H${end}`} />
      {to !== undefined && <path className="merge" d={`M${end} ${y}L${to} ${SPINE}`} />}
      {to !== undefined && <circle cx={to} cy={SPINE} r={3} />}
      {branch.jobs.slice(-SHOWN_JOBS).map(({ id, state }, index) => (
        <circle
          key={id}
          className="job"
          data-tone={toneOf(state)}
          cx={start + 12 + 16 * index}
          cy={y}
          r={5}
        >
          <title>{`${id} ${term('job', state)}`}</title>
        </circle>
      ))}
    </g>
  )
}

interface FishboneProps {
  data: Data
  onOpen(id: string): void
}

/** The conversation as a spine, with a bone for each branch and a dot for each job. */
export function Fishbone({ data, onOpen }: FishboneProps): ReactElement {
  const t = useText()
  const { width, bones, ticks } = useMemo(() => layOut(data), [data])
  const scroller = useRef<HTMLDivElement>(null)
  useEffect(() => void scroller.current?.scrollTo({ left: width }), [width])
  return (
    <div ref={scroller} className="fishbone">
      <svg width={width} height={HEIGHT} role="img" aria-label={t('branches.graph')}>
        <path className="spine" d={`M0 ${SPINE}H${width + 2_000}`} />
        {bones.map((bone) => (
          <BoneShape key={bone.branch.id} bone={bone} />
        ))}
        {ticks.map(({ turn, x }) => (
          <g key={turn} className="tick">
            <circle cx={x} cy={SPINE} r={10} />
            <text x={x} y={SPINE}>
              {turn}
            </text>
          </g>
        ))}
      </svg>
      {bones.map(({ branch: { id, label }, from, y }) => (
        <button
          key={id}
          type="button"
          className="label"
          title={label}
          style={{ left: from + SLANT, top: y < SPINE ? y - 32 : y + 8, maxWidth: LEVEL + SLANT }}
          onClick={() => onOpen(id)}
        >
          {id} {clip(label, 40)}
        </button>
      ))}
    </div>
  )
}
