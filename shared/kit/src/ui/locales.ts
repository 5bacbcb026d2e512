const en = {
  'kit.loading': 'Loading…',
  'kit.retry': 'Try again',
  'kit.close': 'Close',
  'kit.crashed': '{title} could not be shown: {cause}',
  'kit.reset': 'Reset',
  'kit.resetLabel': 'Reset {label}',
  'kit.range': 'Enter a whole number from {min} to {max}.',
  'kit.source.default': 'Default',
  'kit.source.imported': 'From the original plugin',
  'kit.source.profile': 'From the profile',
  'kit.source.edited': 'Changed here',
  'kit.problem.damagedFile': '{file} cannot be read, so it is ignored: {cause}',
  'kit.problem.ignoredValue': '{key} in {file} is ignored: {cause}',
  'kit.problem.unknownKey': '{key} in {file} is not a setting.',
  'error.unreachable': 'DSH did not answer. Check that it is running.',
  'error.failed': 'That failed: {message}',
  'error.unknownSession': 'DSH has no session {id}.',
  'error.disk': '{file} cannot be used: {cause}',
  'error.locked': 'Another process keeps {file} locked. Try again.',
  'error.ledgerFull': '{file} has reached the limit of {limit} MiB. Move it away to start anew.',
}

export type KitTextKey = keyof typeof en

const zh: Record<KitTextKey, string> = {
  'kit.loading': '加载中…',
  'kit.retry': '重试',
  'kit.close': '关闭',
  'kit.crashed': '{title}无法显示：{cause}',
  'kit.reset': '重置',
  'kit.resetLabel': '重置{label}',
  'kit.range': '请输入 {min} 到 {max} 之间的整数。',
  'kit.source.default': '默认值',
  'kit.source.imported': '来自原版插件',
  'kit.source.profile': '来自 profile 配置',
  'kit.source.edited': '已在此修改',
  'kit.problem.damagedFile': '无法读取 {file}，已忽略：{cause}',
  'kit.problem.ignoredValue': '已忽略 {file} 中的 {key}：{cause}',
  'kit.problem.unknownKey': '{file} 中的 {key} 不是有效的设置项。',
  'error.unreachable': 'DSH 没有响应，请确认它仍在运行。',
  'error.failed': '操作失败：{message}',
  'error.unknownSession': 'DSH 中没有会话 {id}。',
  'error.disk': '无法使用 {file}：{cause}',
  'error.locked': '{file} 一直被另一个进程锁定，请重试。',
  'error.ledgerFull': '{file} 已达到 {limit} MiB 的上限，移走该文件即可重新开始。',
}

export const kitTexts = { en, zh }
