import { useCallback, useEffect, useState, useSyncExternalStore } from 'react'
import type * as z from 'zod'
import type { Caller, Contract, ResultOf } from '../contract/calls.ts'
import { Observable } from '../observable.ts'
import { type Translate, usePlugin } from './context.ts'
import type { QueryState } from './query.ts'

interface QueryOptions {
  /** Whether it follows the host's pushes. Default true. */
  live?: boolean
  /** Shows the last input's answer until the new one arrives, as a search field should. */
  keepsLast?: boolean
}

export interface PluginHooks<Calls extends Contract, TextKey extends string> {
  useText(): Translate<TextKey>
  /** Settles once the page shows the call's effect. */
  useCall(): Caller<Calls>
  useQuery<Name extends keyof Calls & string>(
    name: Name,
    input: z.input<Calls[Name]['input']>,
    options?: QueryOptions,
  ): QueryState<ResultOf<Calls[Name]>>
}

function useText(): Translate<string> {
  return usePlugin().t
}

function useCall(): (name: string, input: unknown) => Promise<unknown> {
  const { client } = usePlugin()
  return useCallback(
    async (name, input) => {
      const result = await client.call(name, input)
      await client.refresh()
      return result
    },
    [client],
  )
}

function useQuery(
  name: string,
  input: unknown,
  { live = true, keepsLast }: QueryOptions = {},
): QueryState<unknown> {
  const { client } = usePlugin()
  const json = JSON.stringify(input)
  // Not React's own state, which would reach the page after what a caller does next.
  const [latest] = useState(() => new Observable({ json, state: {} }))
  const answer = useObservable(latest)
  useEffect(() => {
    return client.watch(name, JSON.parse(json), live, (state) => {
      latest.value = { json, state }
    })
  }, [client, latest, name, json, live])
  // Never another input's answer, such as the session that was open a moment ago.
  return keepsLast || answer.json === json ? answer.state : {}
}

/** The hooks, typed for one plugin's contract and dictionary. */
export function pluginHooks<Calls extends Contract, TextKey extends string>(): PluginHooks<
  Calls,
  TextKey
> {
  return { useText, useCall, useQuery } as PluginHooks<Calls, TextKey>
}

export interface Action {
  isBusy: boolean
  error: unknown
  run(work: () => Promise<unknown>): void
  clear(): void
}

/** Tracks what a button or a form set off. */
export function useAction(): Action {
  const [{ isBusy, error }, setState] = useState<{ isBusy: boolean; error?: unknown }>({
    isBusy: false,
  })
  const clear = useCallback(() => setState({ isBusy: false }), [])
  const run = useCallback(
    (work: () => Promise<unknown>) => {
      setState({ isBusy: true })
      work().then(clear, (error: unknown) => setState({ isBusy: false, error }))
    },
    [clear],
  )
  return { isBusy, error, run, clear }
}

/** Fetches the live queries again at a time that the host named, which it does not push. */
export function useRefreshAfter(delayMs: number | undefined): void {
  const { client } = usePlugin()
  useEffect(() => {
    if (delayMs === undefined) return
    const timer = setTimeout(() => void client.refresh(), delayMs)
    return () => clearTimeout(timer)
  }, [client, delayMs])
}

export function useObservable<Value>(observable: Observable<Value>): Value {
  return useSyncExternalStore(
    (listener) => observable.subscribe(listener),
    () => observable.value,
  )
}
