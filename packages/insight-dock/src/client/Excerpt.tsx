import { Loaded, Placeholder } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'
import type { ExcerptItem } from '../contract.ts'
import { useQuery, useText } from './hooks.ts'

function scrollToAnchor(item: HTMLLIElement | null): void {
  item?.parentElement?.scrollTo({ top: item.offsetTop - item.parentElement.clientHeight / 2 })
}

function Message({ item }: { item: ExcerptItem }): ReactElement {
  const t = useText()
  return (
    <li aria-current={item.anchor} ref={item.anchor && scrollToAnchor}>
      <p className="speaker">
        {t(`context.${item.role}`)}
        {item.anchor && ` · ${t('context.anchor')}`}
      </p>
      {item.text && <p>{item.text}</p>}
      {item.calls && <p className="calls">{item.calls.join('\n')}</p>}
      {item.omitted && <p className="aside">{t('context.omitted', { count: item.omitted })}</p>}
    </li>
  )
}

/** The conversation around a note, read from the log without the model. */
export function Excerpt({ sessionId, id }: { sessionId: string; id: string }): ReactElement {
  const t = useText()
  // Not live: it reads the whole session log.
  const excerpt = useQuery('excerpt', { sessionId, id }, { live: false })
  return (
    <Loaded query={excerpt}>
      {(items) =>
        items.length === 0 ? (
          <Placeholder>{t('context.empty')}</Placeholder>
        ) : (
          <ol className="excerpt" aria-label={t('context.label')}>
            {[...items.entries()].map(([position, item]) => (
              <Message key={position} item={item} />
            ))}
          </ol>
        )
      }
    </Loaded>
  )
}
