import 'faithgate/vitest';
import { evaluate } from 'faithgate';
import { expect, test, vi } from 'vitest';
import assertions from './assertions.js';

assertions({ test, expect, timers: vi, evaluate });
