import type * as z from 'zod'
import type { RefusalParams } from '../errors.ts'

export type Language = 'en' | 'zh'

/** A plugin's calls: the schema of each input, and the type of each result. */
export type Contract = Record<string, Call<z.ZodType, unknown>>

interface Call<Input, Result> {
  input: Input
  /** Only a type: it is never set. */
  result?: () => Result
}

export function call<Input extends z.ZodType>(
  input: Input,
): { returns<Result>(): Call<Input, Result> } {
  return { returns: () => ({ input }) }
}

export type ResultOf<Named> = Named extends Call<unknown, infer Result> ? Result : never

export type Handlers<Calls extends Contract> = {
  [Name in keyof Calls]: (input: z.output<Calls[Name]['input']>) => Promise<ResultOf<Calls[Name]>>
}

export type Caller<Calls extends Contract> = <Name extends keyof Calls & string>(
  name: Name,
  input: z.input<Calls[Name]['input']>,
) => Promise<ResultOf<Calls[Name]>>

/** A refusal is an answer and travels with status 200: browsers log other statuses as errors. */
export type Reply =
  | { ok: true; value?: unknown }
  | { ok: false; code: string; message: string; params: RefusalParams }
