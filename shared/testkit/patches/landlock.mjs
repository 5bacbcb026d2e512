// The wheel ships no Landlock launcher, so without bubblewrap it would refuse every command.
export const inject = ['sandbox']

export function apply(ctx, { launcher }) {
  ctx.sandbox.internals.landlockLauncher = launcher
}
