import { expect } from '@playwright/test';
import config from '../../playwright.config';

const { launchOptions } = config.use;
const FAKE_MEDIA = [
  '--use-fake-device-for-media-stream=fps=5',
  '--use-fake-ui-for-media-stream',
  '--allow-loopback-in-peer-connection',
  '--disable-features=WebRtcHideLocalIpsWithMdns',
];
export const withFakeMedia = { launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FAKE_MEDIA] } };

/** Keeps each connection and track where a test can read it, and lets a test take a device away. */
export function watchMedia() {
  const Peer = RTCPeerConnection;
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  window.RTCPeerConnection = function (settings) {
    return (window.peer = new Peer(settings));
  };
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    if (wanted[window.missing]) throw new DOMException('', 'NotFoundError');
    const stream = await open(wanted);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
}

export const received = (page) =>
  page.evaluate(async () => {
    const inbound = [...((await window.peer?.getStats())?.values() ?? [])].filter(({ type }) => type === 'inbound-rtp');
    const [audio, video] = ['audio', 'video'].map((kind) => inbound.find((stream) => stream.kind === kind));
    return {
      bytes: audio?.bytesReceived ?? 0,
      energy: audio?.totalAudioEnergy ?? 0,
      frames: video?.framesDecoded ?? 0,
    };
  });

export async function expectRising(page, ...measures) {
  const before = await received(page);
  for (const measure of measures)
    await expect.poll(async () => (await received(page))[measure], measure).toBeGreaterThan(before[measure]);
}
