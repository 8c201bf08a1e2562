// The types of package wire, which says what each field means. Go writes an empty list as null.

/**
 * @typedef {[number, number]} Cell
 * @typedef {{X: number, Y: number, W: number, H: number}} Rect
 * @typedef {{Do: string, Text?: string, Cells?: Cell[], Alive?: boolean}} Request
 * @typedef {{Kind: string, Spans: {Text: string, Class?: string, Runs?: boolean}[] | null}} Block
 * @typedef {{Text: string, State: string, Said: string, Advice: string}} Condition
 * @typedef {{From: string, To: string, Choices: string[] | null}} Completion
 * @typedef {{Name: string, Title: string, Summary: string, Cells: Cell[]}} Part
 * @typedef {{X: number, Y: number, Columns: number, Rows: number, Side: number, Inks: string,
 *   Numbers?: Record<string, string>, Labels?: (Rect & {Text: string})[], Title?: string}} Board
 * @typedef {{Title: string, Page: number, Pages: number, Counter: string, Slide: Block[] | null,
 *   Conditions: Condition[] | null, Output: Block[] | null, Boards: Board[] | null, Frame: Rect,
 *   Status: string[] | null, Key: {Ink: number, Text: string}[] | null, Prompt: string, Asks: boolean,
 *   Solved: boolean, Can: string[] | null, Primary: string, Playing: boolean, Again: number,
 *   Completed?: Completion, File?: string}} View
 * @typedef {{Done?: number, View?: View, Name?: string, Secret?: string, State?: string, Problem?: string}} Message
 */

export {};
