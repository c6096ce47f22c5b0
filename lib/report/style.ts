import { Html } from './html.js';

export const style: Html = new Html(`
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
html { font: 16px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; color: #1f2328; background: #fff; }
body { max-width: 900px; margin: 0 auto; padding: 40px 20px; overflow-wrap: break-word; }
h1, h2 { font-family: Georgia, "Times New Roman", serif; color: #123f73; line-height: 1.2; }
h1 { font-size: 2.2rem; margin: 0; }
h2 { font-size: 1.45rem; margin: 2.6rem 0 .8rem; padding-bottom: .3rem; border-bottom: 2px solid #123f73; }
h3 { font-size: 1rem; margin: 1.6rem 0 .3rem; }
h4 { font-size: .9rem; margin: 1.2rem 0 0; }
h2, h3, h4, caption { break-after: avoid; }
p, ul { margin: .5rem 0; }
header p { font-size: 1.1rem; color: #57606a; margin: .3rem 0 0; }
.tiles { display: grid; grid-template-columns: repeat(4, 1fr); gap: 12px; margin: 1.4rem 0 0; }
.tiles div { background: #eef4fa; border-radius: 6px; padding: 10px 14px; }
.tiles dt { font-size: .85rem; color: #454d55; }
.tiles dd { margin: 0; font-size: 1.6rem; font-weight: 600; color: #123f73; }
ul { padding-left: 1.2rem; }
li { margin: .35rem 0; }
table { width: 100%; border-collapse: collapse; margin: .8rem 0; font-size: .9rem; font-variant-numeric: tabular-nums; }
table + table, .note + table { margin-top: 1.6rem; }
caption { text-align: left; font-weight: 600; padding-bottom: .2rem; }
th, td { padding: 5px 8px; text-align: left; border-bottom: 1px solid #e1e5ea; }
th:first-child { padding-left: 0; }
tr > :last-child { padding-right: 0; }
thead th { font-size: .78rem; line-height: 1.25; font-weight: 600; color: #57606a; vertical-align: bottom; border-bottom-color: #8c959f; }
tbody th { font-weight: 400; overflow-wrap: anywhere; width: 28%; }
tr, figure, .tiles { break-inside: avoid; }
small { display: block; font-size: .78rem; color: #57606a; }
.number { text-align: right; }
td.number { white-space: nowrap; }
.aside { padding-left: 28px; overflow-wrap: anywhere; }
.bar { width: 27%; }
.barred { display: grid; grid-template-columns: 1fr minmax(3.4em, auto); gap: 8px; align-items: center; }
.track span { display: block; height: 11px; background: #3a7cb8; border-radius: 0 2px 2px 0; }
.partial { background: #fdf0d5; color: #6b4500; border-radius: 4px; padding: 1px 5px; font-size: .8rem; }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 0 40px; align-items: start; }
.pair table { margin-top: .8rem; }
.pair tbody th { width: 50%; }
h3 + .tiles { margin: .6rem 0 .8rem; }
.titles tbody th, .compared tbody th { width: 44%; }
.titles small { display: inline-block; margin-left: .6em; }
td.dates { width: 24%; }
.note, figcaption, footer { font-size: .85rem; color: #57606a; }
.nothing { background: #f6f8fa; border-radius: 6px; padding: 12px 14px; color: #454d55; }
code { font-size: .9em; }
a { color: #1a5a9e; }
nav ol { columns: 3; gap: 24px; margin: 1.2rem 0 0; padding: 0; list-style: none; font-size: .85rem; }
nav li { margin: 0; break-inside: avoid; }
nav a { display: block; padding: 2px 0; text-decoration: none; }
nav a:hover { text-decoration: underline; }
.review { padding-left: 1.6rem; }
.review li { margin: 0; padding: .5rem 0; border-bottom: 1px solid #e1e5ea; break-inside: avoid; }
.review p { margin: 0; font-size: .9rem; }
.review .entry { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 16px; font-size: 1rem; overflow-wrap: anywhere; }
.standing { background: #eef4fa; color: #123f73; border-radius: 4px; padding: 1px 6px; margin-left: .3em; font-size: .8rem; white-space: nowrap; }
.standing.unused, .standing.unread { background: #fde3dc; color: #8a2c0d; }
.standing.dear, .standing.bulk { background: #fdf0d5; color: #6b4500; }
.caveat { color: #57606a; }
td.main { font-weight: 700; }
td.main small { font-weight: 400; }
.glossary { font-size: .85rem; margin: 0; }
.glossary div { display: grid; grid-template-columns: 13em 1fr; gap: 0 12px; padding: 3px 0; break-inside: avoid; }
.glossary dt { font-weight: 600; }
.glossary dd { margin: 0; }
.spoken { position: absolute; left: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
figure { margin: 1rem 0; }
svg { display: block; max-width: 100%; height: auto; font-family: inherit; }
svg text { white-space: pre; }
.cloud { font-family: Helvetica, Arial, sans-serif; }
.narrow { display: none; }
.narrow svg { width: 100%; }
.key { white-space: nowrap; margin-right: .6em; }
.swatch { display: inline-block; width: 1.1em; height: .8em; }
footer { margin-top: 3rem; padding-top: .6rem; border-top: 1px solid #e1e5ea; }
@media screen and (max-width: 640px) {
  body { padding: 24px 14px; }
  h1 { font-size: 1.7rem; }
  .wide, .track { display: none; }
  .narrow, .barred { display: block; }
  .bar { width: auto; }
  tbody th { width: 42%; }
  th, td { padding: 5px 4px; }
  .tiles { grid-template-columns: 1fr 1fr; }
  .pair, .glossary div { grid-template-columns: 1fr; }
  nav ol { columns: 2; gap: 16px; }
  td.number small { white-space: normal; }
  .titles small { display: block; margin: 0; }
  .stacked, .stacked caption, .stacked tbody { display: block; }
  .stacked thead { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .stacked tbody tr { display: grid; grid-template-columns: repeat(3, 1fr); gap: 3px 8px; padding: 7px 0; border-bottom: 1px solid #e1e5ea; }
  .stacked tbody tr > * { width: auto; min-width: 0; padding: 0; border: 0; text-align: left; white-space: normal; }
  .stacked tbody tr > th { grid-column: 1 / -1; font-weight: 600; }
  #databases tbody tr { grid-template-columns: repeat(5, 1fr); gap: 3px 6px; }
  #databases td { min-width: auto; font-size: .85rem; }
  .stacked th small { font-weight: 400; }
  .stacked td::before { content: attr(data-label) / ""; display: block; font-size: .72rem; font-weight: 400; line-height: 1.3; color: #57606a; }
}
@page { margin: 16mm; }
@media print {
  html { font-size: 13px; }
  body { max-width: none; padding: 0; }
  a { color: inherit; text-decoration: none; }
  .spoken { display: none; }
}
`);
