import { type Asset, Trouble } from "../engine/protocol";

const CUT_OFF = "The download was cut off. Check your connection.";

/** Fetches the engine's files, and checks that each one arrives whole. */
export class Downloader {
  private received = 0;
  private timer?: number;

  constructor(
    private readonly cache: RequestCache,
    private readonly total: number,
    private readonly onProgress: (fraction: number) => void,
  ) {}

  /** Lets `use` work on the file as it streams in. A broken download is blamed before `use` is. */
  async get<T>(asset: Asset, use: (response: Response) => Promise<T>): Promise<T> {
    const response = await this.request(asset);
    const counted = this.count(asset, response.clone());
    const used = use(response);
    await Promise.allSettled([counted, used]);
    await counted;
    return used;
  }

  private async request({ file }: Asset): Promise<Response> {
    const response = await fetch(new URL(file, import.meta.url), { cache: this.cache }).catch(
      () => {
        throw new Trouble("It could not be downloaded. Check your connection.");
      },
    );
    if (response.ok) return response;
    throw new Trouble(
      `The file ${file} is missing (error ${response.status}). If this keeps happening, reload the page.`,
    );
  }

  /** Drawing the bar for every chunk would slow the start that it shows. */
  private advance(bytes: number): void {
    this.received += bytes;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onProgress(this.received / this.total);
    }, 100);
  }

  private async count({ size }: Asset, response: Response): Promise<void> {
    let left = size;
    const write = ({ length }: Uint8Array) => {
      left -= length;
      this.advance(length);
    };
    await response.body?.pipeTo(new WritableStream({ write })).catch(() => {});
    if (left) throw new Trouble(CUT_OFF);
  }
}
