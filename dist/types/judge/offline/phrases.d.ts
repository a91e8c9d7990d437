export declare const declines: (text: string) => boolean;
export declare const isCourtesy: (clause: string) => boolean;
export declare const refersElsewhere: (clause: string) => boolean;
