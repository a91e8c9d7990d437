import * as z from 'zod';
import type { PipelineFunction } from '../sources.js';
/** The same settings as a program may give them: it can also hand over functions. */
export declare const programSettings: {
    variants: z.ZodPreprocess<z.ZodArray<z.ZodUnion<readonly [z.ZodObject<{
        function: z.ZodCustom<PipelineFunction, PipelineFunction>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>, z.ZodString, z.ZodObject<{
        prompt: z.ZodString;
        system: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        name: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        url: z.ZodURL;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        method: z.ZodOptional<z.ZodEnum<{
            POST: "POST";
            GET: "GET";
        }>>;
        api: z.ZodOptional<z.ZodEnum<{
            openai: "openai";
            "ai-sdk": "ai-sdk";
        }>>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodArray<z.ZodUnknown>]>>;
        reply: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodString>;
            passages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
            passage_ids: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>]>>, unknown>;
    retriever: z.ZodPreprocess<z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>, z.ZodObject<{
        url: z.ZodURL;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        method: z.ZodOptional<z.ZodEnum<{
            POST: "POST";
            GET: "GET";
        }>>;
        api: z.ZodOptional<z.ZodEnum<{
            openai: "openai";
            "ai-sdk": "ai-sdk";
        }>>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodArray<z.ZodUnknown>]>>;
        reply: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodString>;
            passages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
            passage_ids: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>, z.ZodObject<{
        function: z.ZodCustom<PipelineFunction, PipelineFunction>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>]>>, unknown>;
};
/** Where the answers come from. */
export declare const answersSettings: {
    variants: z.ZodDefault<z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        prompt: z.ZodString;
        system: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        name: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        url: z.ZodURL;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        method: z.ZodOptional<z.ZodEnum<{
            POST: "POST";
            GET: "GET";
        }>>;
        api: z.ZodOptional<z.ZodEnum<{
            openai: "openai";
            "ai-sdk": "ai-sdk";
        }>>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodArray<z.ZodUnknown>]>>;
        reply: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodString>;
            passages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
            passage_ids: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        timeout: z.ZodOptional<z.ZodNumber>;
        name: z.ZodString;
    }, z.core.$strict>]>>>;
    retriever: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        command: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>, z.ZodObject<{
        url: z.ZodURL;
        headers: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        method: z.ZodOptional<z.ZodEnum<{
            POST: "POST";
            GET: "GET";
        }>>;
        api: z.ZodOptional<z.ZodEnum<{
            openai: "openai";
            "ai-sdk": "ai-sdk";
        }>>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodArray<z.ZodUnknown>]>>;
        reply: z.ZodOptional<z.ZodObject<{
            answer: z.ZodOptional<z.ZodString>;
            passages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
            passage_ids: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>]>>;
    vars: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>>>;
    k: z.ZodDefault<z.ZodInt>;
    'answer-model': z.ZodDefault<z.ZodString>;
    repeats: z.ZodDefault<z.ZodInt>;
};
