/** @type {import("../kit/i18n.js").StringTable} */
export default {
  "learn.rule": {
    en: "Two equal tiles link if a path over empty cells joins them with at most two turns. Pick any two tiles, or an example, and watch the search.",
    zh: "两张相同的牌，若能沿空格连起来，且最多拐两次弯，就可以消除。任选两张牌或一个例子，看看程序怎样找路。",
  },
  "learn.examples": { en: "Examples", zh: "例子" },
  "learn.example.line": { en: "Straight", zh: "直线" },
  "learn.example.corner": { en: "Corner", zh: "一个弯" },
  "learn.example.walks": { en: "Zigzag", zh: "两个弯" },
  "learn.example.ring": { en: "Outside", zh: "绕外圈" },
  "learn.example.none": { en: "No link", zh: "连不上" },

  "learn.step.1": { en: "The straight line", zh: "一条直线" },
  "learn.step.1.how": {
    en: "The tiles share a row or a column, and every cell between them is empty.",
    zh: "两张牌在同一行或同一列，而且中间全是空格。",
  },
  "learn.step.2": { en: "The two corners", zh: "两个拐角" },
  "learn.step.2.how": {
    en: "One of the other two corners of their rectangle is empty, with a straight line to both.",
    zh: "以两张牌为对角画矩形，另两个角中有一个是空格，且能直线连到两张牌。",
  },
  "learn.step.3": { en: "The four walks", zh: "四个方向" },
  "learn.step.3.how": {
    en: "Walk from the first tile in each direction, out into the ring of empty cells around the board. Try step 2 from each cell on the way.",
    zh: "从第一张牌向四个方向沿空格走，可以走进棋盘外的一圈空格。每走一格，就再试一次第 2 步。",
  },
  "learn.status.trying": { en: "Trying…", zh: "尝试中…" },
  "learn.status.found": { en: "Links", zh: "连通" },
  "learn.status.failed": { en: "No luck", zh: "不通" },
  "learn.status.not_needed": { en: "Not needed", zh: "无需再试" },
  "learn.status.not_allowed": { en: "Too many turns", zh: "规则不允许" },

  "learn.edit": { en: "Change the board", zh: "改动棋盘" },
  "learn.pick": { en: "Pick two tiles", zh: "选择两张牌" },
  "learn.back": { en: "Previous try", zh: "上一次尝试" },
  "learn.next": { en: "Next try", zh: "下一次尝试" },
  "learn.prompt.first": { en: "Pick a tile.", zh: "请选一张牌。" },
  "learn.prompt.second": { en: "Now pick one like it.", zh: "再选一张相同的牌。" },
  "learn.prompt.paint": {
    en: "Choose cells to change them. The arrow tool picks tiles again.",
    zh: "点击格子即可改动。换回箭头工具可以继续选牌。",
  },

  "learn.no_line": {
    en: "They share no row or column, so no straight line joins them.",
    zh: "两张牌不在同一行或同一列，直线连不上。",
  },
  "learn.no_corner": {
    en: "They are in line, so there is no rectangle and no corner to try.",
    zh: "两张牌在一条直线上，构不成矩形，没有拐角可试。",
  },
  "learn.at": { en: "at {cell}", zh: "在 {cell} " },
  "learn.in_ring": { en: "in the ring", zh: "在外圈" },
  "learn.clear": { en: "all clear!", zh: "畅通！" },
  "learn.blocked_at": { en: "{cell} is in the way.", zh: "被 {cell} 挡住了。" },
  "learn.try.line": { en: "Try the straight line: {result}", zh: "试试直线：{result}" },
  "learn.try.corner": { en: "Try the corner {place}: {result}", zh: "试试{place}拐弯：{result}" },
  "learn.try.turn": { en: "Turn off the walk {place}: {result}", zh: "{place}转向，再拐一次弯：{result}" },

  "learn.way.up": { en: "up", zh: "向上" },
  "learn.way.down": { en: "down", zh: "向下" },
  "learn.way.left": { en: "left", zh: "向左" },
  "learn.way.right": { en: "right", zh: "向右" },
  "learn.walk.blocked": { en: "Walk {way}: {cell} blocks the first step.", zh: "{way}走：第一步就被 {cell} 挡住了。" },
  "learn.walk.edge": { en: "Walk {way}: the board ends here.", zh: "{way}走：已经到了棋盘边缘。" },
  "learn.walk.until": {
    en: "Walk {way}: {count} empty {count|cell|cells}, up to {cell}.",
    zh: "{way}走：经过 {count} 个空格，到 {cell} 为止。",
  },
  "learn.walk.to_edge": {
    en: "Walk {way}: {count} empty {count|cell|cells}, up to the edge.",
    zh: "{way}走：经过 {count} 个空格，到棋盘边缘为止。",
  },
  "learn.walk.to_ring": {
    en: "Walk {way}: {count} empty {count|cell|cells}, out into the ring.",
    zh: "{way}走：经过 {count} 个空格，一直走进外圈。",
  },
  "learn.walk.nothing_new": { en: " No new route starts there.", zh: "这里没有新的路线可试。" },

  "learn.linked.line": { en: "They link in a straight line.", zh: "可以消除：直线相连。" },
  "learn.linked.corner": { en: "They link, with one turn.", zh: "可以消除：拐一次弯。" },
  "learn.linked.turns": { en: "They link, with two turns.", zh: "可以消除：拐两次弯。" },
  "learn.linked.ring": { en: "They link, with two turns, through the ring.", zh: "可以消除：绕过外圈，拐两次弯。" },
  "learn.shortened": {
    en: " Of the clear routes, the game shows a shortest one.",
    zh: "有多条路线时，显示最短的一条。",
  },
  "learn.too_many": {
    en: "They do not link: the best route needs {turns} {turns|turn|turns}.",
    zh: "不能消除：最少也要拐 {turns} 次弯。",
  },
  "learn.no_route": {
    en: "They do not link: no route over empty cells joins them.",
    zh: "不能消除：两张牌之间没有任何通路。",
  },
  "learn.different": {
    en: "These tiles differ, so there is no path to look for. Pick two alike.",
    zh: "这两张牌不一样，不用找路。请选两张相同的牌。",
  },
};
