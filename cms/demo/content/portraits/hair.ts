import {
  blend,
  bothSides,
  BRASS,
  darker,
  dot,
  lighter,
  line,
  moved,
  OXBLOOD,
  PAPER,
  shape,
  times,
  within,
} from './pen.ts'

/** What is drawn behind the body, and what is drawn over the face. */
type Hair = (colour: string) => { back?: string; front: string }

const sheen = (colour: string): string => blend(colour, '#d9b99a', 0.22)

/** Round curls along an arc about the head. Angles are degrees clockwise from straight up. */
function curls(
  count: number,
  reach: number,
  spread: number,
  draw: (x: number, y: number, n: number) => string,
): string {
  return times(count, (n) => {
    const angle = ((n / (count - 1) - 0.5) * 2 * spread * Math.PI) / 180
    return draw(400 + reach * Math.sin(angle), 330 - reach * Math.cos(angle), n)
  })
}

const coil = (colour: string, x: number, y: number, n: number): string =>
  moved(`rotate(${n * 67} ${x} ${y})`, line(`M${x - 9} ${y}a9 9 0 1 1 9 9`, colour, 3.5))

export const HAIR = {
  afro: (colour) => ({
    back:
      dot(400, 330, 196, colour) +
      curls(19, 180, 140, (x, y) => dot(x, y, 42, colour)) +
      curls(13, 182, 118, (x, y, n) => coil(sheen(colour), x, y, n)) +
      curls(8, 142, 72, (x, y, n) => coil(sheen(colour), x, y, n)),
    front:
      shape(
        'M272 380C260 250 330 208 400 208S540 250 528 380C508 316 470 280 400 280S292 316 272 380Z',
        colour,
      ) + line('M277 318C296 262 346 240 400 240S504 262 523 318', BRASS, 15),
  }),
  waves: (colour) => ({
    back:
      shape(
        'M400 184C290 184 236 260 238 350C238 410 196 440 206 500C214 550 170 580 184 650C196 720 280 750 400 740C520 750 604 720 616 650C630 580 586 550 594 500C604 440 562 410 562 350C564 260 510 184 400 184Z',
        colour,
      ) +
      bothSides(
        line(
          'M258 420C250 460 226 480 236 520S206 590 214 640M280 500C282 550 250 580 256 630',
          sheen(colour),
          4,
        ),
      ),
    front:
      shape(
        'M436 262C410 322 330 322 284 384L268 410C240 270 310 200 400 200S560 270 530 410C514 340 470 320 436 262Z',
        colour,
      ) +
      line('M420 236C380 290 310 280 274 346M396 218C350 246 300 250 274 296', sheen(colour), 4) +
      times(6, (n) =>
        moved(`rotate(${n * 60} 526 296)`, dot(526, 268, 23, n % 2 ? '#b8423c' : '#c9574a')),
      ) +
      dot(526, 296, 17, OXBLOOD) +
      dot(526, 296, 8, BRASS),
  }),
  bob: (colour) => ({
    back: shape(
      'M400 188C290 188 240 270 240 380C240 440 230 490 246 530Q266 560 330 556H470Q534 560 554 530C570 490 560 440 560 380C560 270 510 188 400 188Z',
      colour,
    ),
    front:
      shape(
        'M400 200C300 200 254 270 254 380Q254 480 296 520Q282 420 298 334Q340 324 372 326L380 296 388 326Q450 322 502 334Q518 420 504 520Q546 480 546 380C546 270 500 200 400 200Z',
        colour,
      ) + line('M296 274Q322 232 372 222M322 282Q338 254 362 244', sheen(colour), 5),
  }),
  locs: (colour) => {
    const loc = (path: string): string =>
      line(path, darker(colour, 0.6), 31) +
      line(path, colour, 24) +
      line(path, sheen(colour), 3, 0.7)
    return {
      back:
        shape('M270 300H530V620H270Z', darker(colour, 0.5)) +
        bothSides(
          times(4, (n) =>
            loc(
              `M390 ${206 + n * 8}C${250 + n * 20} 190 ${216 + n * 26} 330 ${216 + n * 26} 450S${196 + n * 30} 580 ${204 + n * 30} ${620 + n * 22}`,
            ),
          ),
          line('M204 560l22 3M258 600l22 3', BRASS, 11),
        ),
      front: bothSides(
        loc('M396 214C310 206 262 270 254 370'),
        loc('M396 236C326 232 280 280 272 356'),
        loc('M392 260C340 262 302 286 286 336'),
      ),
    }
  },
  braid: (colour) => ({
    back: shape(
      'M400 192C296 192 250 270 252 370C252 450 280 520 330 540H470C520 520 548 450 548 370C550 270 504 192 400 192Z',
      darker(colour, 0.2),
    ),
    front:
      times(8, (n) =>
        moved(
          `translate(${288 - n * 3 + (n % 2) * 16} ${790 - n * 42}) rotate(${n % 2 ? 32 : -32})`,
          shape('M0-40C36-26 36 26 0 42C-36 26-36-26 0-40Z', n % 2 ? colour : darker(colour, 0.14)),
          line('M0-22q8 22 0 44', lighter(colour), 3),
        ),
      ) +
      shape('M284 826C262 856 272 884 288 900Q326 866 306 826Z', colour) +
      line('M280 824h30', BRASS, 12) +
      shape(
        'M392 258C372 314 314 326 288 384Q280 440 296 490C236 440 230 196 400 196C520 196 556 300 530 396C506 330 430 322 392 258Z',
        colour,
      ) +
      line(
        'M376 232C350 286 290 296 272 366M410 232C440 286 500 290 522 346M356 218C316 240 286 262 272 300',
        lighter(colour),
        4,
      ),
  }),
  quiff: (colour) => ({
    front:
      shape(
        'M280 400C256 340 254 280 286 244C282 190 350 156 420 166C470 160 530 184 526 240C550 280 542 340 520 400L508 340Q498 316 492 288C440 306 370 300 318 282Q300 310 292 340Z',
        colour,
      ) +
      line(
        'M316 252C340 206 400 190 460 196M356 264C384 228 440 216 496 226M412 272Q452 248 500 254',
        sheen(colour),
        4.5,
      ),
  }),
  shag: (colour) => ({
    back: shape(
      'M400 184C290 184 240 260 240 360Q240 410 216 446L246 442Q246 500 218 540L258 530Q262 580 246 606Q310 600 340 570H460Q490 600 554 606Q538 580 542 530L582 540Q554 500 554 442L584 446Q560 410 560 360C560 260 510 184 400 184Z',
      darker(colour, 0.17),
    ),
    front:
      shape(
        'M400 188C290 188 246 270 252 370Q256 420 240 444Q288 420 298 352Q330 338 346 300Q348 322 340 338Q392 318 410 268Q424 316 470 338Q462 320 462 304Q478 336 502 352Q512 420 560 444Q544 420 548 370C554 270 510 188 400 188Z',
        colour,
      ) +
      line(
        'M384 218C330 236 288 290 276 370M392 240Q380 284 364 302M428 220C484 240 514 300 524 370',
        darker(colour, 0.2),
        3.5,
      ),
  }),
  silverCurls: (colour) => ({
    back: curls(13, 138, 104, (x, y) => dot(x, y, 36, darker(colour, 0.12))),
    front:
      curls(11, 116, 88, (x, y) => dot(x, y + 6, 31, colour)) +
      curls(7, 88, 62, (x, y) => dot(x, y + 14, 29, colour)) +
      curls(10, 124, 84, (x, y, n) => coil(darker(colour, 0.22), x, y, n)) +
      curls(5, 84, 52, (x, y, n) => coil(darker(colour, 0.22), x, y + 10, n)),
  }),
  ranchHat: (colour) => ({
    front:
      bothSides(shape('M268 300Q258 360 280 404L296 396Q294 340 312 300Z', colour)) +
      shape('M284 312Q400 290 516 312v22Q400 306 284 334Z', '#2a1014', 0.2) +
      shape(
        'M284 270C288 200 300 140 340 132Q372 130 400 146Q428 130 460 132C500 140 512 200 516 270Z',
        '#8a5a36',
      ) +
      shape('M460 132C500 140 512 200 516 270H476Q482 190 460 132Z', '#6f452a') +
      shape('M288 228Q400 250 512 228l4 44H284Z', '#3a2620') +
      dot(452, 250, 9, BRASS) +
      shape(
        'M166 224C220 262 300 266 400 266S580 262 634 224C636 290 560 326 500 316Q400 296 300 316C240 326 164 290 166 224Z',
        '#9c6a42',
      ),
  }),
  beanie: (colour) => {
    const cuff = 'M268 276Q400 226 532 276L536 338Q400 292 264 338Z'
    return {
      front:
        bothSides(shape('M274 320L280 396 293 390 300 320Z', colour)) +
        shape('M276 290C274 190 330 152 400 152S526 190 524 290Z', darker(BRASS, 0.12)) +
        line(
          'M340 250Q344 196 372 166M400 240V162M460 250Q456 196 428 166',
          darker(BRASS, 0.26),
          4,
        ) +
        shape(cuff, BRASS) +
        within(
          'cuff',
          cuff,
          times(17, (n) => line(`M${272 + n * 16} 230v120`, darker(BRASS, 0.18), 4)),
        ) +
        shape('M452 272l34 7-3 26-34-7Z', PAPER),
    }
  },
} satisfies Record<string, Hair>
