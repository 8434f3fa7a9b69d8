/**
 * A sheet of fish in one still frame.
 * ?tier=3 or ?species=roach,rudd &view=side|top|below|quarter|front|flat &columns=4
 * &detail=far|tank|near &quality=high|medium|low &cursed &gentle, and &drawn for the specimens and silhouettes
 * &frames=5 lays out a strip of the stroke, with &effort=, &bend= and &variant=. &gape=1 and &flare=1 open along it.
 */
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Box3, Euler, PerspectiveCamera, Quaternion, Scene, Vector3, WebGLRenderer } from 'three';
import { deformitiesOf, formFor, showsCurse } from '@/anatomy/curse';
import { hasForm } from '@/anatomy/form';
import { findSpecies, speciesInTier } from '@/catalogue/species';
import { DEGREE } from '@/maths/scalar';
import { AIR } from '@/render/actors/fish/air';
import { RECIPES } from '@/render/actors/fish/detail';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { COARSE_STEPS, VERTEX_VALUES } from '@/render/actors/fish/mesh/vertex';
import type { FishBody, FishDetail } from '@/render/actors/fish/types';
import { QUALITY, type QualityLevel } from '@/render/core/quality';
import { useSettings } from '@/save/settings';
import { FishSilhouette } from '@/ui/FishSilhouette';
import { FishSpecimen } from '@/ui/FishSpecimen';

/** Degrees by which the back, and then the snout, are turned toward the eye. */
const VIEWS: Record<string, number[]> = {
  side: [4, 8],
  top: [90, 0],
  below: [-55, 20],
  quarter: [18, 42],
  front: [6, 78],
  flat: [58, 14],
};
const EYE_DISTANCE = 6000;
const CAPTION_HEIGHT = 18;

const query = new URLSearchParams(location.search);
const asked =
  query.get('species')?.split(',') ?? speciesInTier(Number(query.get('tier') ?? 1)).map(({ id }) => id);
const frames = Number(query.get('frames') ?? 1);
const ids = asked.filter(hasForm).flatMap((id) => Array<string>(frames).fill(id));
const columns = frames > 1 ? frames : Number(query.get('columns') ?? Math.ceil(Math.sqrt(ids.length)));
const [cellWidth, cellHeight] = [innerWidth / columns, innerHeight / Math.ceil(ids.length / columns)];
const cursed = query.has('cursed');
useSettings.setState({ dread: query.has('gentle') ? 'reduced' : 'full' });

/** Turns a fish to the view and fits it into its cell. One unit of the scene is one pixel. */
function pose(body: FishBody, cell: number): void {
  const form = formFor(body.species, cursed);
  const [tilt, turn] = VIEWS[query.get('view') ?? (form.flatfish || form.silhouette ? 'flat' : 'side')];
  const view = new Quaternion().setFromEuler(new Euler(tilt * DEGREE, turn * DEGREE));
  body.quaternion.setFromEuler(new Euler(0, Math.PI / 2)).premultiply(view);

  const { vertices, centre, extent } = buildMesh(form, RECIPES.far.high);
  const bounds = new Box3();
  for (let at = 0; at < vertices.length; at += VERTEX_VALUES) {
    const point = new Vector3()
      .fromArray(vertices, at)
      .divideScalar(COARSE_STEPS)
      .sub(new Vector3(...centre));
    if (form.flatfish) point.set(point.x, point.z, form.flatfish.eyed === 'left' ? -point.y : point.y);
    bounds.expandByPoint(point.applyQuaternion(view));
  }
  const size = bounds.getSize(new Vector3());
  const scale = 0.93 * Math.min(cellWidth / size.x, (cellHeight - CAPTION_HEIGHT) / size.y);
  body.length = extent * scale;
  body.effort = Number(query.get('effort') ?? 1);
  body.bend = Number(query.get('bend') ?? 0);
  // Along a strip they open from nothing.
  const opened = frames > 1 ? (cell % frames) / (frames - 1) : 1;
  body.gape = opened * Number(query.get('gape') ?? 0);
  body.flare = opened * Number(query.get('flare') ?? 0);
  body.position.set(
    ((cell % columns) + 0.5) * cellWidth - innerWidth / 2,
    (innerHeight + CAPTION_HEIGHT) / 2 - (Math.floor(cell / columns) + 0.5) * cellHeight,
    0,
  );
  body.position.addScaledVector(bounds.getCenter(size), -scale);
}

async function drawModels(canvas: HTMLCanvasElement): Promise<void> {
  const detail = (query.get('detail') ?? (ids.length > 6 ? 'tank' : 'near')) as FishDetail;
  const quality =
    QUALITY[(query.get('quality') ?? (detail === 'near' && ids.length > 1 ? 'low' : 'high')) as QualityLevel];
  const crowd = new FishCrowd({ capacity: ids.length, detail, medium: AIR, quality });
  const bodies = ids.map((species) =>
    crowd.add({ species, cursed, variant: Number(query.get('variant') ?? 0) }),
  );
  const renderer = new WebGLRenderer({ canvas, antialias: true, preserveDrawingBuffer: true });
  renderer.setSize(innerWidth, innerHeight);
  renderer.setClearColor('#0a1216');
  const fieldOfView = (2 * Math.atan(innerHeight / 2 / EYE_DISTANCE)) / DEGREE;
  const camera = new PerspectiveCamera(
    fieldOfView,
    innerWidth / innerHeight,
    EYE_DISTANCE * 0.7,
    EYE_DISTANCE * 1.3,
  );
  camera.position.z = EYE_DISTANCE;

  await crowd.settled();
  bodies.forEach((body, cell) => body.status === 'ready' && pose(body, cell));
  // Only visible fish swim, so each column of a strip gets one more step than the last.
  for (let frame = frames - 1; frame >= 0; frame--) {
    bodies.forEach((body, cell) => (body.visible = cell % frames >= frame));
    crowd.update(frame ? 0.2 : 0);
  }
  renderer.render(new Scene().add(crowd.root), camera);
}

const [canvas, main] = [document.getElementsByTagName('canvas')[0], document.getElementsByTagName('main')[0]];
main.style.gridTemplateColumns = `repeat(${columns}, 1fr)`;
flushSync(() =>
  createRoot(main).render(
    ids.map((id, cell) => (
      <figure key={cell}>
        {query.has('drawn') && <FishSpecimen species={id} cursed={cursed} />}
        {query.has('drawn') && <FishSilhouette species={id} cursed={cursed} />}
        <figcaption>
          {findSpecies(id)?.name ?? id}
          {showsCurse(id, cursed) && `: ${deformitiesOf(id).join(', ')}`}
        </figcaption>
      </figure>
    )),
  ),
);
if (ids.length > 0 && !query.has('drawn')) await drawModels(canvas);
document.documentElement.dataset.scene = 'ready';
