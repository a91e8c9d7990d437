import { type CliCommand } from '../command.js';
export declare const promoteCommand: CliCommand;
